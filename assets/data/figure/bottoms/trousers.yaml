parts:
  bottom:
    finish: cloth
    colour: bottom
    mesh: {cell: 8, edge: 20, tolerance: 2}
    moves_with: hips_and_legs
    under: [top]
    shapes:
      - use: hips_and_legs
      - grow: 2|3
      # The cloth falls straight, past the knee and the calf.
      - {frame: leftUpperLeg, add: cone, from: [4, -150, 0], to: leftLowerLeg, radii: [62|72, 50|60], pad: 9fat, blend: 8}
      - {frame: leftLowerLeg, add: cone, to: [8, -375, -24], radii: [50|60+9fat, 42|49+2fat], blend: 12}
    openings:
      hem: 8
      shapes:
        - {add: box, half: [400, 100, 300]}  # ankle
        - {frame: hips, add: box, at: [0, 470, 0], half: [400, 405, 300]}  # waist
    folds: leg_folds
    tints:
      - colour: faded
        amount: 0.4
        blur: 45
        shapes: [{frame: leftUpperLeg, add: ellipsoid, at: [8, -240, 90], radii: [24, 190, 50]}]
    panels:
      - {height: 1, shapes: [use: back_pocket]}
      - {height: 1, shapes: [use: leg_front]}
      - {colour: faded, height: 2.5, shapes: [{add: box, half: [400, 130, 300]}]}  # turn-up
