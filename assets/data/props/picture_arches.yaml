# 0.5 by 0.66 m, centred on its origin, with its back at z = 0.
format: 1
materials:
  frame: {colour: "#b97f4e", roughness: 0.5}
  paper: {colour: "#fbf4e6"}
  coral: {colour: "#d2704f"}
  mustard: {colour: "#e6ac48"}
  teal: {colour: "#4d8f8b"}
parts:
  - {box: [0.5, 0.03, 0.035], round: 0.011, at: [0, 0.315, 0.018], mirror: [y], material: frame}
  - {box: [0.03, 0.66, 0.035], round: 0.011, at: [0.235, 0, 0.018], mirror: [x], material: frame}
  - {box: [0.46, 0.62, 0.012], at: [0, 0, 0.006], material: paper}
  - at: [0, -0.22, 0.014]
    material: [coral, mustard, teal]
    copies: {count: 3, step: [0, -0.0704, 0.002], scale: [0.68, 0.68, 1]}
    group:
      - {tube: [[-0.135, 0, 0], [-0.135, 0.34, 0], [0.135, 0.34, 0], [0.135, 0, 0]], radius: 0.02, round: 0.2, sides: 4, scale: [1, 1, 0.05]}
  - {lathe: [[0.038, 0], [0, 0]], turn: [90, 0, 0], at: [0.12, 0.21, 0.014], material: teal}
