# 1.15 by 0.75 m, and 0.74 m high.
format: 1
materials:
  oak: {colour: "#b97f4e", pattern: wood, roughness: 0.45}
parts:
  - material: oak
    group:
      - {box: [1.15, 0.048, 0.75], round: 0.023, at: [0, 0.716, 0]}
      - {box: [0.92, 0.07, 0.025], round: 0.008, at: [0, 0.662, 0.26], mirror: [z]}
      - {box: [0.025, 0.07, 0.52], round: 0.008, at: [0.46, 0.662, 0], mirror: [x]}
      - {tube: [[0.51, 0, 0.31, 0.02], [0.455, 0.7, 0.255, 0.038]], sides: 14, mirror: [x, z]}
