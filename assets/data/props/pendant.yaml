# Hangs 0.65 m down from its origin.
format: 1
materials:
  cord: {colour: "#5b4a40", shadow: false}
  enamel: {colour: "#e6ac48", roughness: 0.35, shadow: false}
  bulb: {colour: "#fff0cf", glow: 1.5, shadow: false}
parts:
  - {lathe: [[0, -0.03], [0.05, -0.03], [0.06, 0]], round: 0.015, sides: 16, material: enamel}
  - {tube: [[0, -0.42, 0], [0, 0, 0]], radius: 0.004, sides: 6, material: cord}
  - {lathe: [[0, -0.47], [0.17, -0.49], [0.205, -0.63], [0.22, -0.63], [0.19, -0.47], [0.03, -0.44], [0.03, -0.39], [0, -0.39]], round: 0.1, sides: 20, material: enamel}
  - {sphere: 0.055, sides: 12, at: [0, -0.595, 0], material: bulb}
