# A flared skirt, to just above the knee.
made_of: [legs]

colours:
  lining: {colour: bottom, times: [0.5, 0.5, 0.5]}

groups:
  # Both thighs share the cloth between them.
  under_skirt:
    - use: torso
    - {joint: leftUpperLeg, soft: 16, across: 22, add: cone, from: [-2, -15, 0], to: [8, -500, 8], radii: [79+12fat, 70]}

parts:
  bottom:
    finish: cloth
    colour: bottom
    mesh: {cell: 9, edge: 18, tolerance: 2}
    moves_with: under_skirt
    under: [top]
    frame: hips
    shapes:
      - use: torso
      - use: thigh
      - grow: 3
      - {add: cone, from: [56+4fat, -105, -10], to: [64+4fat, -400, -4], radii: [104, 134], pad: 14fat, blend: 20}
    openings:
      hem: 4
      seen_into: 170
      shapes:
        - {add: box, at: [0, -680, 0], half: [400, 300, 300]}
        - {add: box, at: [0, 470, 0], half: [400, 405, 300]}  # waist
    folds:
      - {at: [0, -400, 0], radii: [600, 330, 600], round: [0, 1, 0], every: 20, slope: 0.55, wander: 0.15}
    swings:
      - {joint: leftUpperLeg, from: [0, 0, 70], to: [0, -335, 130], period: 0.6, reach: 20, width: 160}
      - {joint: leftUpperLeg, from: [0, 0, -90], to: [0, -335, -140], period: 0.66, reach: 36, width: 160}
      - {joint: leftUpperLeg, from: [70, 0, 0], to: [120, -335, 0], period: 0.56, reach: 28, width: 160}
    tuck:
      with: squat
      shapes:
        - use: torso
        - use: thigh
        - grow: 7
        - {add: cone, from: [52+4fat, -105, -4], to: [64+4fat, -400, 24], radii: [98, 69-6fat], pad: 14fat, blend: 20}
    panels:
      - {height: 1, shapes: [{add: box, at: [0, -660, 0], half: [400, 300, 300]}]}

  undershorts:
    finish: cloth
    colour: lining
    mesh: {cell: 12, edge: 34, tolerance: 5}
    moves_with: hips_and_legs
    shapes:
      - use: pelvis
      - use: thigh
      - {keep: box, at: [0, 690, 0], half: [400, 190, 300], blend: 30}
      - grow: 2
    openings: {hem: 3, shapes: [{add: box, half: [400, 680, 300]}]}
