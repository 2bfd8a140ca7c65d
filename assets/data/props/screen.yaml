# A folding screen of three leaves, about 1.55 m wide and 1.8 m high, with no gap to see through.
format: 1
materials:
  oak: {colour: "#b97f4e", pattern: wood, roughness: 0.45}
  linen: {colour: "#f5e7cd", pattern: cloth, roughness: 1}
  sage: {colour: "#8fb0a1", pattern: cloth, roughness: 1}
parts:
  - turn: [0, -22, 0]
    group: &leaf
      - {tube: [[-0.275, 0, 0], [-0.275, 1.78, 0], [0.275, 1.78, 0], [0.275, 0, 0]], radius: 0.021, round: 0.2, material: oak}
      - {plate: [[-0.275, 0.3], [0.275, 0.3], [0.275, 1.78], [-0.275, 1.78]], round: 0.2, thickness: 0.012, material: linen}
      - {box: [0.55, 0.6, 0.02], at: [0, 0.3, 0], material: sage}
      - {box: [0.55, 0.04, 0.034], round: 0.011, at: [0, 0.02, 0], copies: {count: 2, step: [0, 0.59, 0]}, material: oak}
  - {group: *leaf, at: [0.52, 0, 0], turn: [0, 22, 0]}
  - {group: *leaf, at: [-0.52, 0, 0], turn: [0, 22, 0]}
