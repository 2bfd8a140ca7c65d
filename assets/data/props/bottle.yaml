# 6.4 cm across and 19 cm high.
format: 1
materials:
  enamel: {colour: "#4a9a86", roughness: 0.3}
  label: {colour: "#f8efdc"}
  cork: {colour: "#c99a62", roughness: 0.9}
parts:
  - {lathe: [[0, 0], [0.032, 0], [0.032, 0.02]], round: 0.004, material: enamel}
  - {lathe: [[0.032, 0.02], [0.032, 0.085]], material: label}
  - {lathe: [[0.032, 0.085], [0.032, 0.128], [0.013, 0.148], [0.013, 0.172]], round: 0.02, material: enamel}
  - {lathe: [[0.013, 0.172], [0.016, 0.172], [0.016, 0.19], [0, 0.19]], round: 0.003, material: cork}
