# Open at the top: 42 cm square and 15 cm high.
format: 1
materials:
  paint: {colour: "#5f8fb4", pattern: wood, roughness: 0.6}
parts:
  - material: paint
    group:
      - {box: [0.41, 0.012, 0.41], at: [0, 0.006, 0]}
      - {box: [0.42, 0.15, 0.014], round: 0.004, at: [0, 0.075, 0.203], mirror: [z]}
      - {box: [0.014, 0.15, 0.42], round: 0.004, at: [0.203, 0.075, 0], mirror: [x]}
