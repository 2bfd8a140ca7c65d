# 1.1 by 0.75 m, centred on its origin, with its back at z = 0.
format: 1
materials:
  frame: {colour: "#8a5a3a", roughness: 0.5}
  mount: {colour: "#fbf4e6"}
  sky: {colour: "#f6d9ae"}
  sun: {colour: "#e8913f"}
  far: {colour: "#a3bba4"}
  middle: {colour: "#5f9891"}
  near: {colour: "#3a6270"}
parts:
  - {box: [1.1, 0.035, 0.04], round: 0.011, at: [0, 0.358, 0.02], mirror: [y], material: frame}
  - {box: [0.035, 0.75, 0.04], round: 0.011, at: [0.533, 0, 0.02], mirror: [x], material: frame}
  - {box: [1.06, 0.71, 0.012], at: [0, 0, 0.006], material: mount}
  - {box: [0.9, 0.56, 0.002], at: [0, 0, 0.014], material: sky}
  - {lathe: [[0.095, 0], [0, 0]], sides: 40, turn: [90, 0, 0], at: [0.17, 0.11, 0.017], material: sun}
  - {plate: [[-0.45, -0.28], [0.45, -0.28], [0.45, -0.04], [0.3, 0.03], [0.08, -0.05], [-0.2, 0.13], [-0.45, -0.02]], round: 0.02, at: [0, 0, 0.019], material: far}
  - {plate: [[-0.45, -0.28], [0.45, -0.28], [0.45, -0.12], [0.2, -0.05], [-0.1, -0.14], [-0.45, -0.09]], round: 0.02, at: [0, 0, 0.022], material: middle}
  - {plate: [[-0.45, -0.28], [0.45, -0.28], [0.45, -0.23], [-0.22, -0.15], [-0.45, -0.19]], round: 0.02, at: [0, 0, 0.025], material: near}
