# A leaf 0.9 by 2.04 m, with a bar handle on each face at its right edge. For `hinge: left`.
format: 1
materials:
  paint: {colour: "#8fb0a1", roughness: 0.5}
  panel: {colour: "#9dbcae", roughness: 0.5}
  brass: {colour: "#d6a650", roughness: 0.35, metallic: 0.7}
parts:
  - {box: [0.9, 2.03, 0.04], round: 0.004, at: [0, 1.025, 0], material: paint}
  - {box: [0.56, 0.66, 0.05], round: 0.012, at: [0, 0.5, 0], material: panel}
  - {box: [0.56, 0.9, 0.05], round: 0.012, at: [0, 1.42, 0], material: panel}
  - {lathe: [[0, 0], [0.012, 0], [0.012, 0.1], [0, 0.1]], sides: 10, at: [-0.448, 0.25, 0], scale: [0.9, 1, 2.4], copies: {count: 3, step: [0, 0.73, 0]}, material: brass}
  - tube: [[0.365, 0.9, 0.015], [0.365, 0.9, 0.095], [0.365, 1.2, 0.095], [0.365, 1.2, 0.015]]
    radius: 0.014
    round: 0.03
    mirror: [z]
    material: brass
