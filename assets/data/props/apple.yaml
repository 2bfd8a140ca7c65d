# 7.4 cm across.
format: 1
materials:
  skin: {colour: "#cf4638", roughness: 0.35}
  stalk: {colour: "#6b4a2f"}
  leaf: {colour: "#6aa253", roughness: 0.5}
parts:
  - {lathe: [[0, 0.005], [0.008, 0], [0.025, 0], [0.04, 0.035], [0.034, 0.068], [0.012, 0.072], [0, 0.061]], round: 0.03, material: skin}
  - {tube: [[0, 0.06, 0, 0.0012], [0.001, 0.072, 0, 0.0014], [0.004, 0.079, 0, 0.002]], sides: 6, material: stalk}
  - {tube: [[0, 0.07, 0, 0], [0, 0.077, 0.011, 0.011], [0, 0.076, 0.028, 0]], round: 0.02, flatten: 0.1, sides: 6, material: leaf}
