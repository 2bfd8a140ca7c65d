made_of: [legs]

parts:
  bottom:
    finish: cloth
    colour: bottom
    mesh: {cell: 8, edge: 20, tolerance: 2}
    moves_with: hips_and_legs
    under: [top]
    shapes:
      - use: torso
      - use: thigh
      - grow: 2|3
      - {frame: leftUpperLeg, add: cone, from: [6+6fat, -130, 4], to: [10+6fat, -330, 8], radii: [75|78, 68|72], pad: 3muscle+12fat, blend: 8}
    openings:
      hem: 7
      seen_into: 70
      shapes:
        - {add: box, half: [400, 665|580, 300]}
        - {frame: hips, add: box, at: [0, 470, 0], half: [400, 405, 300]}  # waist
    folds: leg_folds
    panels:
      - {height: 1, shapes: [use: back_pocket]}
      - {height: 1, shapes: [use: leg_front]}
      - {colour: faded, height: 2.5, shapes: [{add: box, half: [400, 692|607, 300]}]}  # turn-up
