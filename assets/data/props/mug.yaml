# 7.6 cm across, with its handle toward +X.
format: 1
materials:
  glaze: {colour: "#3f78b5", roughness: 0.3}
  china: {colour: "#f8f2e6", roughness: 0.3}
parts:
  - {lathe: [[0, 0], [0.036, 0], [0.038, 0.089]], round: 0.007, sides: 28, material: glaze}
  - {lathe: [[0.038, 0.089], [0.038, 0.095], [0.0335, 0.095], [0.032, 0.008], [0, 0.008]], round: 0.003, sides: 28, material: china}
  - {tube: [[0.036, 0.073, 0], [0.064, 0.078, 0], [0.062, 0.036, 0], [0.035, 0.022, 0]], radius: 0.0052, round: 0.025, sides: 8, material: glaze}
