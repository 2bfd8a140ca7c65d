# A museum of 24 by 16 m in its grounds: a foyer along +Z, with the way in at x = 0, and three rooms
# behind it. The east room has a fire exit at z = -1. Its floor is at y = 0.
format: 1
materials:
  gravel: {colour: "#cfc6b4", roughness: 1}
  oak: {colour: "#d2a471", pattern: boards, roughness: 0.55}
  plaster: {colour: "#efe6d6", roughness: 0.95, glow: 0.24, shadow: false}
  clay: {colour: "#c98f78", roughness: 0.95, glow: 0.16, shadow: false}
  sage: {colour: "#a5b8a8", roughness: 0.95, glow: 0.16, shadow: false}
  ceiling: {colour: "#faf0e0", roughness: 0.95, glow: 0.4, shadow: false}
  skylight: {colour: "#ffffff", glow: 1, shadow: false}
  sign: {colour: "#2fae62", glow: 0.9, shadow: false}
  stone: {colour: "#f6f1e6", roughness: 0.6}
  bronze: {colour: "#b0793c", roughness: 0.35, metallic: 0.7}
  hedge: {colour: "#7db277", roughness: 1, glow: 0.15}
parts:
  - {box: [36, 0.2, 28], at: [0, -0.11, 2], material: gravel}
  - {box: [24.4, 0.1, 16.4], at: [0, -0.05, 0], material: oak}
  - {box: [24.6, 0.2, 16.6], at: [0, 3.9, 0], material: ceiling}
  - {box: [3, 0.02, 6], at: [-8, 3.79, -2.5], copies: {count: 3, step: [8, 0, 0]}, material: skylight}
  - {box: [16, 0.02, 1], at: [0, 3.79, 5.5], material: skylight}
  - material: plaster
    group:
      - {box: [24.4, 3.8, 0.2], at: [0, 1.9, -8.1]}
      - {box: [0.2, 3.8, 16], at: [-12.1, 1.9, 0]}
      - {box: [0.2, 3.8, 6.4], at: [12.1, 1.9, -4.8]}
      - {box: [0.2, 3.8, 8.4], at: [12.1, 1.9, 3.8]}
      - {box: [0.2, 1.6, 1.2], at: [12.1, 3, -1]}
      - {box: [11.2, 3.8, 0.2], at: [6.6, 1.9, 8.1], mirror: [x]}
      - {box: [2, 1.2, 0.2], at: [0, 3.2, 8.1]}
  - material: clay
    group:
      - {box: [14, 3.8, 0.2], at: [0, 1.9, 3]}
      - {box: [3, 3.8, 0.2], at: [10.5, 1.9, 3], mirror: [x]}
      - {box: [2, 1.2, 0.2], at: [8, 3.2, 3], mirror: [x]}
  - material: sage
    mirror: [x]
    group:
      - {box: [0.2, 3.8, 5.9], at: [4, 1.9, -0.05]}
      - {box: [0.2, 3.8, 3], at: [4, 1.9, -6.5]}
      - {box: [0.2, 1.2, 2], at: [4, 3.2, -4]}
  - {box: [0.06, 0.2, 0.5], at: [11.97, 2.4, -1], material: sign}
  - {box: [0.5, 0.2, 0.06], at: [0, 2.8, 7.97], material: sign}
  # The sculpture in the middle room.
  - at: [0, 0, -0.8]
    group:
      - {lathe: [[0, 0], [0.55, 0], [0.55, 0.8], [0, 0.8]], sides: 24, material: stone}
      - material: bronze
        copies: {count: 3, turn: [0, 120, 0]}
        group:
          - tube: [[0.1, 0.8, 0, 0.05], [0.38, 1.25, 0.2, 0.1], [0, 1.8, 0.34, 0.08], [-0.12, 2.35, 0, 0.01]]
            round: 0.25
            sides: 10
  - material: hedge
    group:
      - {box: [36, 2.4, 0.8], round: 0.25, at: [0, 1.2, 15.6]}
      - {box: [0.8, 2.4, 28], round: 0.25, at: [17.6, 1.2, 2], mirror: [x]}
