# A football, 22 cm across, centred on its origin.
format: 1
solid: sphere
materials:
  white: {colour: "#f4f1ea", roughness: 0.5}
  blue: {colour: "#2f5f9e", roughness: 0.5}
parts:
  - {lathe: [[0.1073, -0.0245], [0.11, 0], [0.1073, 0.0245]], sides: 28, material: blue}
  - lathe: [[0.1073, 0.0245], [0.0991, 0.0477], [0.086, 0.0686], [0.0686, 0.086], [0.0477, 0.0991]]
    sides: 28
    mirror: [y]
    material: white
  - {lathe: [[0.0477, 0.0991], [0.0245, 0.1073], [0, 0.11]], sides: 28, mirror: [y], material: blue}
