# A broad-leaved plant in a pot, about 1.4 m high.
format: 1
materials:
  pot: {colour: "#c9724e", roughness: 0.85}
  soil: {colour: "#4d382b", roughness: 1}
  stem: {colour: "#6f8f4a"}
  leaf: {colour: "#4f9158", roughness: 0.5}
  young: {colour: "#74ab5e", roughness: 0.5}
parts:
  - lathe: [[0, 0], [0.125, 0], [0.175, 0.3], [0.195, 0.3], [0.195, 0.36], [0.165, 0.36], [0.16, 0.31], [0, 0.31]]
    round: 0.015
    material: pot
  - {lathe: [[0.165, 0.32], [0, 0.335]], material: soil}
  - {tube: [[0, 0.3, 0, 0.016], [0, 1.22, 0, 0.007]], sides: 6, material: stem}
  # Each leaf is a little higher and smaller than the last, and a golden angle further round.
  - at: [0, 0.5, 0]
    copies: {count: 17, step: [0, 0.066, 0], turn: [0, 137.5, 0], scale: 0.977}
    vary: [0.1, 0.3, 0.1]
    material: [leaf, leaf, young]
    group:
      - {tube: [[0, 0, 0], [0, 0.11, 0.08]], radius: 0.005, sides: 5, material: stem}
      - tube: [[0, 0.1, 0.07, 0.004], [0, 0.16, 0.11, 0.085], [0, 0.27, 0.24, 0.105], [0, 0.29, 0.39, 0]]
        round: 0.1
        flatten: 0.1
        sides: 6
