# A round stand, 0.4 m across and 0.72 m high.
format: 1
materials:
  oak: {colour: "#b97f4e", pattern: wood, roughness: 0.45}
parts:
  - {lathe: [[0, 0.68], [0.2, 0.68], [0.2, 0.72], [0, 0.72]], round: 0.018, sides: 32, material: oak}
  - {tube: [[0, 0, 0.19, 0.015], [0, 0.69, 0.11, 0.024]], copies: {count: 3, turn: [0, 120, 0]}, material: oak}
  - {lathe: [[0, 0.25], [0.155, 0.25], [0.155, 0.27], [0, 0.27]], round: 0.009, material: oak}
