format: 1
materials:
  oak: {colour: "#b97f4e", roughness: 0.5}
parts:
  - {box: [0.4, 0.04, 0.4], round: 0.01, at: [0, 0.4, 0], material: oak}
  - {tube: [[0.2, 0, 0.2], [0.15, 0.4, 0.15, 0.02]], radius: 0.03, sides: 4, mirror: [x], material: oak}
  - {lathe: [[0, 0], [0.1, 0], [0.1, 0.1], [0, 0.1]], sides: 5, material: oak}
  - {plate: [[0, 0], [0.1, 0], [0, 0.1]], thickness: 0.01, turn: [0, 30, 0], material: oak}
  - group: [{cushion: [0.1, 0.05, 0.1], puff: 0.5}, {sphere: 0.02, sides: 4, vary: [0.1, 0.1, 0.1]}]
    copies: {count: 2, step: [0.1, 0, 0], scale: 0.9}
    material: [oak]
