# A mini tennis court, 5.5 by 11 m, on ground of 9 by 14 m whose top is at the origin.
# The lines are set in, and not laid on, so that a ball bounces true on them.
format: 1
solid: box
materials:
  court: {colour: "#4f86b8", roughness: 0.9}
  surround: {colour: "#6aa278", roughness: 0.9}
  line: {colour: "#fbf8ee", roughness: 0.9}
parts:
  - at: [0, -0.1, 0]
    material: line
    group:
      - {box: [0.05, 0.2, 10.9]}
      - {box: [2.675, 0.2, 10.9], at: [1.3625, 0, 0], mirror: [x], material: court}
      - {box: [0.05, 0.2, 10.9], at: [2.725, 0, 0], mirror: [x]}
      - {box: [5.5, 0.2, 0.05], at: [0, 0, 5.475], mirror: [z]}
      - {box: [1.75, 0.2, 11], at: [3.625, 0, 0], mirror: [x], material: surround}
      - {box: [9, 0.2, 1.5], at: [0, 0, 6.25], mirror: [z], material: surround}
