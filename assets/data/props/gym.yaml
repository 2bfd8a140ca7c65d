# A boxing ring with 5.2 m between its ropes, in a hall 14 m square. The canvas is at the origin.
format: 1
materials:
  boards: {colour: "#c9a273", pattern: wood, roughness: 0.6}
  canvas: {colour: "#7f9fc0", pattern: cloth, roughness: 1}
  wall: {colour: "#e6dccb", roughness: 0.95, glow: 0.2, shadow: false}
  band: {colour: "#b9604c", roughness: 0.95, glow: 0.1, shadow: false}
  rope: {colour: "#f6f1e6", roughness: 0.8}
  red: {colour: "#c8463c", roughness: 0.5}
  blue: {colour: "#3a64b0", roughness: 0.5}
parts:
  - {box: [14, 0.2, 14], at: [0, -0.11, 0], material: boards}
  - {box: [5.8, 0.1, 5.8], at: [0, -0.05, 0], material: canvas}
  - {box: [14, 4.5, 0.2], at: [0, 2.25, 7], mirror: [z], material: wall}
  - {box: [0.2, 4.5, 14], at: [7, 2.25, 0], mirror: [x], material: wall}
  - {box: [14, 1, 0.24], at: [0, 0.5, 7], mirror: [z], material: band}
  - {box: [0.24, 1, 14], at: [7, 0.5, 0], mirror: [x], material: band}
  - {box: [0.16, 1.4, 0.16], round: 0.05, at: [-2.65, 0.7, 2.65], mirror: [z], material: red}
  - {box: [0.16, 1.4, 0.16], round: 0.05, at: [2.65, 0.7, 2.65], mirror: [z], material: blue}
  - material: rope
    copies: {count: 3, step: [0, 0.4, 0]}
    group:
      - {tube: [[-2.6, 0.45, 2.62], [2.6, 0.45, 2.62]], radius: 0.02, sides: 8, mirror: [z]}
      - {tube: [[2.62, 0.45, -2.6], [2.62, 0.45, 2.6]], radius: 0.02, sides: 8, mirror: [x]}
