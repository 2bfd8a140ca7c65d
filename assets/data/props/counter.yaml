# 3.6 by 0.44 m, and 0.92 m high, facing +Z.
format: 1
solid: box
materials:
  walnut: {colour: "#8a5a3a", pattern: wood, roughness: 0.45}
  oak: {colour: "#c08a58", pattern: wood, roughness: 0.5}
  stone: {colour: "#efe8dc", roughness: 0.3}
parts:
  - {box: [3.6, 0.05, 0.44], round: 0.012, at: [0, 0.895, 0], material: stone}
  - {box: [3.54, 0.87, 0.36], at: [0, 0.435, 0], material: walnut}
  - {box: [0.08, 0.76, 0.4], at: [-1.68, 0.48, 0], copies: {count: 29, step: [0.12, 0, 0]}, material: oak}
