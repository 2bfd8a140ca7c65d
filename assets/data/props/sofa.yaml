# Two seats, 2.1 m wide, facing +Z.
format: 1
materials:
  teal: {colour: "#4d8f8b", pattern: cloth, roughness: 1}
  mustard: {colour: "#e6ac48", pattern: cloth, roughness: 1}
  cream: {colour: "#f6ead5", pattern: cloth, roughness: 1}
  coral: {colour: "#d9745a", pattern: cloth, roughness: 1}
  walnut: {colour: "#8a5a3a", roughness: 0.5}
parts:
  - material: teal
    group:
      - {box: [1.9, 0.18, 0.84], round: 0.045, at: [0, 0.23, 0]}
      - {box: [1.94, 0.66, 0.18], round: 0.08, at: [0, 0.48, -0.36], turn: [-6, 0, 0]}
      - {box: [0.21, 0.5, 0.9], round: 0.1, at: [0.94, 0.385, 0.01], turn: [0, 0, -4], mirror: [x]}
      - {cushion: [0.84, 0.2, 0.7], round: 0.07, puff: 0.3, at: [0.415, 0.385, 0.11], mirror: [x]}
      - {cushion: [0.84, 0.48, 0.26], round: 0.1, puff: 0.4, at: [0.415, 0.68, -0.21], turn: [-13, 0, 0], mirror: [x]}
  - {cushion: [0.44, 0.44, 0.19], puff: 0.8, at: [-0.63, 0.66, 0.04], turn: [-22, 28, 6], material: mustard}
  - {cushion: [0.44, 0.44, 0.19], puff: 0.8, at: [0.65, 0.66, 0.03], turn: [-20, -30, -5], material: cream}
  - {cushion: [0.42, 0.3, 0.16], puff: 0.8, at: [0.41, 0.6, 0.13], turn: [-28, -12, 4], material: coral}
  - {tube: [[0.87, 0, 0.35, 0.017], [0.84, 0.16, 0.32, 0.032]], mirror: [x, z], material: walnut}
