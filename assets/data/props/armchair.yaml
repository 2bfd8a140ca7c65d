# Faces +Z.
format: 1
materials:
  coral: {colour: "#d47c5e", pattern: cloth, roughness: 1}
  cream: {colour: "#f6ead5", pattern: cloth, roughness: 1}
  walnut: {colour: "#8a5a3a", roughness: 0.5}
parts:
  - material: coral
    group:
      - {box: [0.68, 0.14, 0.7], round: 0.045, at: [0, 0.26, 0]}
      - {cushion: [0.72, 0.74, 0.22], round: 0.1, at: [0, 0.58, -0.31], turn: [-12, 0, 0]}
      - {box: [0.14, 0.4, 0.72], round: 0.068, at: [0.35, 0.4, 0], turn: [0, 0, -6], mirror: [x]}
      - {cushion: [0.58, 0.17, 0.6], round: 0.06, puff: 0.3, at: [0, 0.39, 0.08]}
  - {cushion: [0.42, 0.32, 0.16], puff: 0.8, at: [0, 0.61, -0.13], turn: [-18, 0, 3], material: cream}
  - {tube: [[0.32, 0, 0.3, 0.015], [0.28, 0.21, 0.26, 0.028]], mirror: [x, z], material: walnut}
