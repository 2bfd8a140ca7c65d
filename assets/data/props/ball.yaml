# A striped ball, 7 cm across, centred on its origin.
format: 1
solid: sphere
materials:
  yellow: {colour: "#eebb3f", roughness: 0.6}
  white: {colour: "#fbf4e6", roughness: 0.6}
parts:
  - {lathe: [[0.0343, -0.007], [0.035, 0], [0.0343, 0.007]], material: white}
  - lathe: [[0.0343, 0.007], [0.0315, 0.0152], [0.0269, 0.0224], [0.0215, 0.0276], [0.015, 0.0316], [0.0077, 0.0341], [0, 0.035]]
    mirror: [y]
    material: yellow
