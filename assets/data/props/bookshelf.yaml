# 1.1 m wide and 1.85 m high, facing +Z.
format: 1
materials:
  oak: {colour: "#b97f4e", pattern: wood, roughness: 0.45}
  back: {colour: "#ecd9bb"}
  teal: {colour: "#3f8583"}
  mustard: {colour: "#e3a843"}
  coral: {colour: "#d2654f"}
  navy: {colour: "#3d5578"}
  cream: {colour: "#f6ecd9"}
  sage: {colour: "#93b09a"}
  straw: {colour: "#d9b679", pattern: cloth, roughness: 1}
parts:
  - {box: [0.04, 1.85, 0.32], round: 0.018, at: [0.53, 0.925, 0], mirror: [x], material: oak}
  - {box: [1.05, 0.034, 0.3], round: 0.011, at: [0, 0.123, 0], copies: {count: 5, step: [0, 0.42, 0]}, material: oak}
  - {box: [1.04, 1.68, 0.012], at: [0, 0.96, -0.14], material: back}

  - at: [0.25, 0.14, 0.005]
    mirror: [x]
    group:
      - {box: [0.43, 0.28, 0.27], round: 0.04, at: [0, 0.14, 0], material: straw}
      - {box: [0.12, 0.03, 0.02], round: 0.01, at: [0, 0.21, 0.132], material: oak}

  - at: [-0.48, 0.56, 0.02]
    copies: {count: 11, step: [0.052, 0, 0]}
    vary: [0.08, 0.25, 0.15]
    material: [navy, cream, teal, teal, mustard, coral, cream]
    group: &book
      - {box: [0.05, 0.3, 0.2], round: 0.008, at: [0, 0.15, 0]}
  - {group: *book, at: [0.48, 0.98, 0.02], copies: {count: 8, step: [-0.052, 0, 0]}, vary: [0.08, 0.3, 0.15], material: [coral, cream, sage, navy, mustard]}
  - {group: *book, at: [0.02, 0.986, 0.02], turn: [0, 0, -15], scale: [1, 0.85, 1], material: teal}
  - {group: *book, at: [-0.48, 1.4, 0.02], copies: {count: 6, step: [0.052, 0, 0]}, vary: [0.08, 0.3, 0.15], material: [mustard, teal, cream, coral]}
  - {group: *book, at: [0.46, 0.585, 0.02], turn: [0, 0, 90], copies: {count: 3, step: [-0.01, 0.05, 0]}, vary: [0, 0.2, 0.1], material: [sage, coral, cream]}

  - {lathe: [[0, 0], [0.05, 0], [0.11, 0.1], [0.025, 0.19], [0.035, 0.25], [0, 0.24]], round: 0.06, sides: 18, at: [-0.28, 0.98, 0.02], material: cream}
  - {lathe: [[0, 0], [0.06, 0], [0.13, 0.09], [0.12, 0.095], [0.05, 0.02], [0, 0.02]], round: 0.015, sides: 18, at: [0.3, 1.4, 0], material: navy}
  - {sphere: 0.06, sides: 14, at: [0.02, 1.46, 0.03], material: coral}
