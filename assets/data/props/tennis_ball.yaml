# A beginner's ball, 8 cm across, centred on its origin. Give it `mass: 0.045` and `bounce: 0.75`.
format: 1
solid: sphere
materials:
  felt: {colour: "#e3ee3c", roughness: 1}
parts:
  - {sphere: 0.04, material: felt}
