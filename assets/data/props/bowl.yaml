# Open at the top: 22 cm across and 8.5 cm high.
format: 1
materials:
  glaze: {colour: "#4f7f8c", roughness: 0.3}
  inside: {colour: "#eee6d6", roughness: 0.3}
parts:
  - {lathe: [[0, 0], [0.045, 0], [0.048, 0.008], [0.085, 0.036], [0.11, 0.085], [0.104, 0.085]], round: 0.003, sides: 32, material: glaze}
  - {lathe: [[0.104, 0.085], [0.081, 0.041], [0.045, 0.015], [0, 0.008]], round: 0.02, sides: 32, material: inside}
