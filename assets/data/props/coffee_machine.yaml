# 0.6 by 0.36 m, and 0.46 m high, facing +Z.
format: 1
solid: box
materials:
  red: {colour: "#b8402f", roughness: 0.3}
  steel: {colour: "#cfd3d6", roughness: 0.3, metallic: 0.6}
  black: {colour: "#2a2624", roughness: 0.5}
parts:
  - {box: [0.6, 0.05, 0.36], round: 0.012, at: [0, 0.025, 0], material: steel}
  - {box: [0.58, 0.3, 0.18], round: 0.02, at: [0, 0.18, -0.085], material: steel}
  - {box: [0.6, 0.19, 0.32], round: 0.04, at: [0, 0.365, -0.02], material: red}
  - mirror: [x]
    group:
      - {lathe: [[0, 0.2], [0.035, 0.21], [0.04, 0.28], [0, 0.28]], sides: 12, at: [0.14, 0, 0.07], material: steel}
      - {tube: [[0.14, 0.235, 0.1], [0.16, 0.225, 0.175]], radius: 0.011, material: black}
      - {sphere: 0.022, sides: 10, at: [0.14, 0.37, 0.135], material: steel}
