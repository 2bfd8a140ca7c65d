# Walls and ceiling, 5.6 by 6.4 m inside and 2.7 m high, with a window in each side and a door.
# They cast no shadow, so the sun lights all that is in the room, and glow a little, as walls do
# in light that has bounced.
format: 1
materials:
  plaster: {colour: "#e6d2b4", roughness: 0.95, glow: 0.24, shadow: false}
  clay: {colour: "#cf9679", roughness: 0.95, glow: 0.12, shadow: false}
  ceiling: {colour: "#faf0e0", roughness: 0.95, glow: 0.4, shadow: false}
  paint: {colour: "#fbf4e8", roughness: 0.5, glow: 0.24, shadow: false}
  door: {colour: "#7fa39a", roughness: 0.5, glow: 0.15, shadow: false}
  glass: {colour: "#e4f1f7", roughness: 0.3, opacity: 0.06, shadow: false}
  linen: {colour: "#f6ecdc", roughness: 1, glow: 0.14, shadow: false}
  brass: {colour: "#c99b4c", roughness: 0.35, metallic: 0.7, shadow: false}
parts:
  - {box: [5.9, 0.15, 6.7], at: [0, 2.775, 0], material: ceiling}
  - {box: [5.9, 2.7, 0.15], at: [0, 1.35, -3.275], material: clay}
  - {box: [5.9, 2.7, 0.15], at: [0, 1.35, 3.275], material: plaster}

  # Skirting and cornice.
  - material: paint
    group:
      - {box: [5.6, 0.16, 0.04], round: 0.01, at: [0, 0.05, 3.2], mirror: [z]}
      - {box: [0.04, 0.16, 6.4], round: 0.01, at: [2.8, 0.05, 0], mirror: [x]}
      - {box: [5.7, 0.16, 0.1], round: 0.04, at: [0, 2.7, 3.2], mirror: [z]}
      - {box: [0.1, 0.16, 6.5], round: 0.04, at: [2.8, 2.7, 0], mirror: [x]}

  # A side wall, built round its window.
  - at: [2.8, 0, -1.25]
    mirror: [x]
    material: plaster
    group:
      - {box: [0.15, 2.7, 1.15], at: [0.075, 1.35, -1.375]}
      - {box: [0.15, 2.7, 3.65], at: [0.075, 1.35, 2.625]}
      - {box: [0.15, 0.8, 1.6], at: [0.075, 0.4, 0]}
      - {box: [0.15, 0.45, 1.6], at: [0.075, 2.475, 0]}
      - {box: [0.01, 1.45, 1.6], at: [0.1, 1.525, 0], material: glass}
      - material: paint
        group:
          - {box: [0.26, 0.045, 1.8], round: 0.018, at: [0.03, 0.8, 0]}
          - {box: [0.18, 0.08, 1.72], round: 0.011, at: [0.07, 2.26, 0]}
          - {box: [0.17, 1.45, 0.08], round: 0.011, at: [0.07, 1.525, 0.81], mirror: [z]}
          - {box: [0.05, 1.45, 0.04], round: 0.011, at: [0.09, 1.525, 0.265], mirror: [z]}
          - {box: [0.04, 0.035, 1.6], round: 0.011, at: [0.09, 1.82, 0]}
      - {tube: [[-0.09, 2.43, -1.2], [-0.09, 2.43, 1.2]], radius: 0.012, material: brass}
      - {sphere: 0.028, sides: 10, at: [-0.09, 2.43, 1.2], mirror: [z], material: brass}
      - mirror: [z]
        material: linen
        group:
          - lathe: [[0, 0.1], [0.058, 0.1], [0.048, 2.3], [0.034, 2.47], [0, 2.47]]
            sides: 10
            at: [-0.085, 0, 0.79]
            copies: {count: 5, step: [0, 0, 0.078]}
            vary: [0.3, 0, 0.1]

  # The door.
  - at: [0.9, 0, 3.2]
    material: door
    group:
      - {box: [1.04, 2.16, 0.06], round: 0.011, at: [0, 1.05, 0], material: paint}
      - {box: [0.86, 2.03, 0.08], round: 0.008, at: [0, 1.025, 0]}
      - {box: [0.6, 0.85, 0.1], round: 0.02, at: [0, 1.47, 0]}
      - {box: [0.6, 0.68, 0.1], round: 0.02, at: [0, 0.52, 0]}
      - {sphere: 0.03, sides: 12, at: [-0.36, 0.98, -0.07], material: brass}
