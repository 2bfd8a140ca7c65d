# A mini tennis net along X, 5.6 m wide and 0.8 m high. Give it `material: cloth`, to stop a ball.
format: 1
materials:
  cord: {colour: "#27313a", roughness: 1}
  tape: {colour: "#fbf8ee", roughness: 0.9}
  post: {colour: "#2f5d50", roughness: 0.4}
parts:
  - {box: [0.005, 0.74, 0.005], at: [-2.75, 0.38, 0], copies: {count: 101, step: [0.055, 0, 0]}, material: cord}
  - {box: [5.56, 0.005, 0.005], at: [0, 0.035, 0], copies: {count: 13, step: [0, 0.055, 0]}, material: cord}
  - {box: [5.56, 0.05, 0.012], at: [0, 0.765, 0], material: tape}
  - {lathe: [[0, 0], [0.022, 0], [0.022, 0.8], [0, 0.8]], round: 0.008, sides: 12, at: [2.78, 0, 0], mirror: [x], material: post}
