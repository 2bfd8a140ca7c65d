# 21 by 21 m with its top at y = 0, and gravel walks that cross in the middle.
format: 1
solid: box
materials:
  grass: {colour: "#9cc070", roughness: 1}
  gravel: {colour: "#dfcfae", roughness: 1}
parts:
  - {box: [21, 0.2, 21], at: [0, -0.104, 0], material: grass}
  - material: gravel
    group:
      - {box: [20, 0.1, 2], at: [0, -0.052, 0]}
      - {box: [2, 0.1, 20], at: [0, -0.051, 0]}
      - {lathe: [[3.6, -0.1], [3.6, 0], [0, 0]], sides: 40}
