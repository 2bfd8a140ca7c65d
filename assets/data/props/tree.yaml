# About 4.5 m high, with head room under its crown.
format: 1
materials:
  pale: {colour: "#8fbd68", roughness: 1}
  deep: {colour: "#68a260", roughness: 1}
  bark: {colour: "#8a6a50", roughness: 1}
parts:
  - {tube: [[0, 0, 0, 0.19], [0, 0.4, 0, 0.14], [0.05, 3, 0, 0.09]], sides: 10, material: bark}
  - {sphere: 1.05, sides: 14, at: [0, 3.6, 0], material: pale}
  - {sphere: 0.8, sides: 12, at: [0, 3, 0.8], copies: {count: 5, turn: [0, 72, 0]}, vary: [0.2, 0.25, 0.2], material: [deep, pale, deep]}
