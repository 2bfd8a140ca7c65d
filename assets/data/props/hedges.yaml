# A hedge, 1.45 m high, round `lawn`.
format: 1
materials:
  hedge: {colour: "#5c9459", roughness: 1}
  pale: {colour: "#7db26b", roughness: 1}
parts:
  - {box: [20.8, 1.7, 0.8], round: 0.3, at: [0, 0.6, 10], mirror: [z], material: hedge}
  - {box: [0.8, 1.7, 20.8], round: 0.3, at: [10, 0.6, 0], mirror: [x], material: hedge}
  - {sphere: 0.75, sides: 12, at: [10, 1.45, 10], mirror: [x, z], material: pale}
