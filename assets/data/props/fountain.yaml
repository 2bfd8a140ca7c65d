# 2.2 m across, with a rim 0.75 m high.
format: 1
materials:
  stone: {colour: "#d9d0bf", roughness: 0.85}
  water: {colour: "#7fb7cf", roughness: 0.1, glow: 0.15}
parts:
  - {lathe: [[0, 0], [1.05, 0], [1, 0.62], [1.1, 0.66], [1.1, 0.75], [0.92, 0.75], [0.92, 0.6]], round: 0.025, sides: 32, material: stone}
  - {lathe: [[0.93, 0.66], [0, 0.66]], sides: 32, material: water}
  - {lathe: [[0.22, 0.6], [0.1, 0.85], [0.1, 1.15], [0.48, 1.32], [0.48, 1.37], [0.07, 1.35], [0.05, 1.6], [0, 1.6]], round: 0.03, sides: 20, material: stone}
  - {tube: [[0, 1.58, 0], [0, 1.9, 0.12], [0, 1.36, 0.34]], radius: 0.014, round: 0.3, sides: 5, copies: {count: 6, turn: [0, 60, 0]}, material: water}
