# A junior's racket, 0.63 m long. It lies flat, with its butt at the origin and its tip toward -Z.
format: 1
materials:
  frame: {colour: "#d9483b", roughness: 0.3}
  grip: {colour: "#f4efe4", roughness: 0.9}
  string: {colour: "#fbf8ee", roughness: 0.6}
  bed: {colour: "#fbf8ee", opacity: 0.15, shadow: false}
parts:
  - turn: [-90, 0, 0]
    material: frame
    group:
      - {lathe: [[0, 0], [0.016, 0], [0.016, 0.19], [0, 0.19]], round: 0.004, sides: 12, material: grip}
      - {tube: [[0.004, 0.18, 0], [0.012, 0.25, 0], [0.0863, 0.3554, 0]], radius: 0.008, round: 0.06, sides: 8, mirror: [x]}
      - tube: [[0, 0.31, 0], [0.0467, 0.3218, 0], [0.0863, 0.3554, 0], [0.1127, 0.4057, 0], [0.122, 0.465, 0], [0.1127, 0.5243, 0], [0.0863, 0.5746, 0], [0.0467, 0.6082, 0], [0, 0.62, 0]]
        radius: 0.008
        round: 0.025
        sides: 8
        mirror: [x]
      # The ball meets this sheet, and the strings lie within it.
      - plate: [[0, 0.31], [0.0467, 0.3218], [0.0863, 0.3554], [0.1127, 0.4057], [0.122, 0.465], [0.1127, 0.5243], [0.0863, 0.5746], [0.0467, 0.6082], [0, 0.62], [-0.0467, 0.6082], [-0.0863, 0.5746], [-0.1127, 0.5243], [-0.122, 0.465], [-0.1127, 0.4057], [-0.0863, 0.3554], [-0.0467, 0.3218]]
        thickness: 0.003
        material: bed
  - turn: [-90, 0, 0]
    at: [0, 0, -0.465]
    material: string
    group:
      - {box: [0.0016, 0.309, 0.0016], at: [0.011, 0, 0], mirror: [x]}
      - {box: [0.0016, 0.298, 0.0016], at: [0.033, 0, 0], mirror: [x]}
      - {box: [0.0016, 0.277, 0.0016], at: [0.055, 0, 0], mirror: [x]}
      - {box: [0.0016, 0.240, 0.0016], at: [0.077, 0, 0], mirror: [x]}
      - {box: [0.0016, 0.181, 0.0016], at: [0.099, 0, 0], mirror: [x]}
      - {box: [0.243, 0.0016, 0.0016], at: [0, 0.011, 0], mirror: [y]}
      - {box: [0.238, 0.0016, 0.0016], at: [0, 0.033, 0], mirror: [y]}
      - {box: [0.228, 0.0016, 0.0016], at: [0, 0.055, 0], mirror: [y]}
      - {box: [0.212, 0.0016, 0.0016], at: [0, 0.077, 0], mirror: [y]}
      - {box: [0.188, 0.0016, 0.0016], at: [0, 0.099, 0], mirror: [y]}
      - {box: [0.152, 0.0016, 0.0016], at: [0, 0.121, 0], mirror: [y]}
      - {box: [0.094, 0.0016, 0.0016], at: [0, 0.143, 0], mirror: [y]}
