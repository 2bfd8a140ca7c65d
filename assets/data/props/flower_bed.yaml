# 2 by 0.8 m, and 0.9 m high with its flowers.
format: 1
solid: box
materials:
  brick: {colour: "#b9704f", roughness: 0.9}
  leaf: {colour: "#5a9558", roughness: 0.9}
  rose: {colour: "#e0566b"}
  white: {colour: "#fbf3e4"}
  gold: {colour: "#f2c14e"}
parts:
  - {box: [2, 0.42, 0.8], round: 0.02, at: [0, 0.21, 0], material: brick}
  - at: [-0.72, 0.56, 0]
    copies: {count: 4, step: [0.48, 0, 0]}
    group:
      - {sphere: 0.31, sides: 10, material: leaf}
      - {sphere: 0.05, sides: 5, at: [0, 0.1, 0.29], copies: {count: 12, turn: [0, 137.5, 0], step: [0, 0.022, 0], scale: 0.96}, material: [rose, gold, rose, white]}
