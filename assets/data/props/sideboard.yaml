# 1.5 by 0.42 m, and 0.9 m high, facing +Z.
format: 1
materials:
  oak: {colour: "#b97f4e", pattern: wood, roughness: 0.45}
  cream: {colour: "#f4e9d6", roughness: 0.5}
  sage: {colour: "#8fb0a1", roughness: 0.5}
  brass: {colour: "#d6a650", roughness: 0.35, metallic: 0.7}
parts:
  - {box: [1.5, 0.04, 0.42], round: 0.018, at: [0, 0.88, 0], material: oak}
  - {box: [1.46, 0.66, 0.38], round: 0.03, at: [0, 0.55, -0.01], material: oak}
  - {tube: [[0.64, 0, 0.14, 0.015], [0.6, 0.24, 0.11, 0.028]], mirror: [x, z], material: oak}
  - mirror: [x]
    group:
      - {box: [0.44, 0.56, 0.03], round: 0.011, at: [0.47, 0.55, 0.18], material: cream}
      - {sphere: 0.016, sides: 10, at: [0.3, 0.62, 0.207], material: brass}
  - at: [0, 0.358, 0.18]
    copies: {count: 3, step: [0, 0.192, 0]}
    group:
      - {box: [0.46, 0.176, 0.03], round: 0.011, material: sage}
      - {sphere: 0.016, sides: 10, at: [0, 0, 0.027], material: brass}
