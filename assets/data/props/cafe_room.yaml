# Floor, walls and ceiling, 9 by 8 m inside and 3 m high, with three windows toward +Z. Like `room`,
# it casts no shadow and glows a little.
format: 1
materials:
  plaster: {colour: "#ecdcc0", roughness: 0.95, glow: 0.22, shadow: false}
  teal: {colour: "#3f6f6c", roughness: 0.8, glow: 0.14, shadow: false}
  ceiling: {colour: "#faf0e0", roughness: 0.95, glow: 0.4, shadow: false}
  paint: {colour: "#fbf4e8", roughness: 0.5, glow: 0.24, shadow: false}
  walnut: {colour: "#8a5a3a", pattern: wood, roughness: 0.5, glow: 0.1, shadow: false}
  slate: {colour: "#2f3b3c", roughness: 0.9, shadow: false}
  daylight: {colour: "#e2f0f6", glow: 0.9, shadow: false}
  green: {colour: "#5f9a72", roughness: 0.25, glow: 0.1, shadow: false}
  amber: {colour: "#d79a45", roughness: 0.25, glow: 0.1, shadow: false}
  wine: {colour: "#8c3b45", roughness: 0.25, glow: 0.1, shadow: false}
parts:
  - {box: [9.3, 0.15, 8.3], at: [0, 3.075, 0], material: ceiling}
  - {box: [9.3, 3, 0.15], at: [0, 1.5, -4.075], material: teal}
  - {box: [9.3, 3, 0.15], at: [0, 1.5, 4.075], material: plaster}
  - {box: [0.15, 3, 8], at: [4.575, 1.5, 0], mirror: [x], material: plaster}
  - {box: [0.04, 1, 8], at: [4.5, 0.5, 0], mirror: [x], material: teal}
  - {box: [0.07, 0.05, 8], round: 0.015, at: [4.5, 1.02, 0], mirror: [x], material: walnut}
  - {box: [9, 0.12, 0.14], at: [0, 2.95, -3], copies: {count: 4, step: [0, 0, 2]}, material: walnut}

  - at: [-2.8, 1.7, 4]
    copies: {count: 3, step: [2.8, 0, 0]}
    material: paint
    group:
      - {box: [2, 1.7, 0.02], material: daylight}
      - {box: [2.14, 0.07, 0.1], round: 0.011, at: [0, 0.85, 0], mirror: [y]}
      - {box: [0.07, 1.7, 0.08], round: 0.011, at: [1.03, 0, 0], mirror: [x]}
      - {box: [0.04, 1.7, 0.06]}
      - {box: [2, 0.04, 0.06], at: [0, 0.35, 0]}

  # Shelves of bottles, and the menu.
  - at: [-1.9, 1.75, -3.9]
    copies: {count: 2, step: [0, 0.45, 0]}
    group:
      - {box: [2.2, 0.035, 0.2], round: 0.01, material: walnut}
      - lathe: [[0, 0.02], [0.04, 0.02], [0.04, 0.2], [0.014, 0.25], [0.014, 0.33], [0, 0.33]]
        sides: 10
        at: [-0.95, 0, 0]
        copies: {count: 11, step: [0.19, 0, 0]}
        vary: [0.2, 0.25, 0.2]
        material: [green, amber, wine, paint]
  - at: [0.6, 2, -4]
    group:
      - {box: [1.5, 1, 0.05], round: 0.015, material: walnut}
      - {box: [1.38, 0.88, 0.06], material: slate}
      - {box: [0.8, 0.025, 0.065], at: [-0.18, 0.28, 0], copies: {count: 5, step: [0, -0.14, 0]}, vary: [0.4, 0, 0], material: paint}
      - {box: [0.12, 0.025, 0.065], at: [0.52, 0.28, 0], copies: {count: 5, step: [0, -0.14, 0]}, material: amber}
