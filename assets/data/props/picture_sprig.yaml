# 0.5 by 0.66 m, centred on its origin, with its back at z = 0.
format: 1
materials:
  frame: {colour: "#b97f4e", roughness: 0.5}
  paper: {colour: "#fbf4e6"}
  blush: {colour: "#efc1a0"}
  leaf: {colour: "#4b8577"}
parts:
  - {box: [0.5, 0.03, 0.035], round: 0.011, at: [0, 0.315, 0.018], mirror: [y], material: frame}
  - {box: [0.03, 0.66, 0.035], round: 0.011, at: [0.235, 0, 0.018], mirror: [x], material: frame}
  - {box: [0.46, 0.62, 0.012], at: [0, 0, 0.006], material: paper}
  - {lathe: [[0.155, 0], [0, 0]], sides: 40, turn: [90, 0, 0], at: [0.02, 0.04, 0.014], material: blush}
  - at: [0.02, -0.23, 0.018]
    turn: [0, 0, 7]
    material: leaf
    group:
      - {box: [0.006, 0.34, 0.002], at: [0, 0.17, 0]}
      - {plate: &leaf [[0, 0], [0.024, 0.035], [0.027, 0.075], [0, 0.14], [-0.027, 0.075], [-0.024, 0.035]], round: 0.019, at: [0, 0.33, 0]}
      - {plate: *leaf, round: 0.019, at: [0, 0.08, 0], turn: [0, 0, -52], copies: {count: 3, step: [0, 0.105, 0], scale: 0.92}, mirror: [x]}
