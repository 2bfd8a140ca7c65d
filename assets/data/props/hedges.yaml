# A hedge, about 1.4 m high, round `lawn`.
format: 1
materials:
  deep: {colour: "#5c9459", roughness: 1}
  middle: {colour: "#669d5d", roughness: 1}
  pale: {colour: "#7db26b", roughness: 1}
parts:
  - copies: {count: 4, turn: [0, 90, 0]}
    group:
      - {box: [2.3, 1.8, 0.9], round: 0.35, at: [-9, 0.55, 10], copies: {count: 10, step: [2, 0, 0]}, vary: [0, 0.12, 0.15], material: [deep, middle]}
      - {sphere: 0.85, sides: 12, at: [10, 1, 10], material: pale}
