# The trim round a `door`, for a gap 0.92 by 2.06 m in a wall 0.12 m thick.
format: 1
materials:
  cream: {colour: "#f4e9d6", roughness: 0.5}
parts:
  - {box: [0.07, 2.13, 0.15], round: 0.008, at: [0.492, 1.065, 0], mirror: [x], material: cream}
  - {box: [1.054, 0.07, 0.15], round: 0.008, at: [0, 2.092, 0], material: cream}
