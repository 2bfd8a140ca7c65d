# For three: 1.8 m long, with its seat 0.45 m up, facing +Z.
format: 1
materials:
  oak: {colour: "#b97f4e", pattern: wood, roughness: 0.6}
  iron: {colour: "#35463f", roughness: 0.5}
parts:
  - {box: [1.8, 0.04, 0.46], round: 0.016, at: [0, 0.43, 0], material: oak}
  - {box: [1.8, 0.13, 0.035], round: 0.014, at: [0, 0.61, -0.25], turn: [-12, 0, 0], copies: {count: 2, step: [0, 0.17, -0.036]}, material: oak}
  - mirror: [x]
    material: iron
    group:
      - {tube: [[0.8, 0, 0.19], [0.8, 0.39, 0.17], [0.8, 0.39, -0.22]], radius: 0.022, round: 0.06}
      - {tube: [[0.8, 0, -0.28], [0.8, 0.4, -0.24], [0.8, 0.85, -0.335]], radius: 0.022, round: 0.1}
