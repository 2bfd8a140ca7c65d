# A hedge and trees to see through a window that faces +X. The ground is at y = 0.
format: 1
materials:
  lawn: {colour: "#a9c878", glow: 0.35, roughness: 1, shadow: false}
  pale: {colour: "#a5c97c", glow: 0.35, roughness: 1, shadow: false}
  deep: {colour: "#7db277", glow: 0.35, roughness: 1, shadow: false}
  bark: {colour: "#a08064", glow: 0.25, roughness: 1, shadow: false}
parts:
  - {box: [5, 0.2, 16], at: [2.5, -0.2, 0], material: lawn}
  - sphere: 0.95
    sides: 12
    at: [4.2, 0.35, -7.15]
    copies: {count: 12, step: [0, 0, 1.3]}
    vary: [0.1, 0.3, 0]
    material: [deep, pale, deep]
  - at: [3.3, 0, -5.6]
    copies: {count: 4, step: [0, 0, 3.3]}
    vary: [0.2, 0.25, 0.2]
    material: [pale, deep]
    group:
      - {tube: [[0, -0.2, 0, 0.12], [0, 2.4, 0, 0.07]], sides: 8, material: bark}
      - {sphere: 0.85, sides: 14, at: [0, 2.9, 0]}
      - {sphere: 0.6, sides: 10, at: [-0.2, 2.4, 0.55], mirror: [z], vary: [0.2, 0.2, 0.2]}
