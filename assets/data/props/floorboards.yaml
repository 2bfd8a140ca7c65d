# Oak boards for `room`, with their top at y = 0.
format: 1
solid: box
materials:
  oak: {colour: "#d2a471", pattern: boards, roughness: 0.55}
parts:
  - {box: [5.9, 0.2, 6.7], at: [0, -0.1, 0], material: oak}
