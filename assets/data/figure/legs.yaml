# Bare legs, for the clothes that show them.
parts:
  legs:
    finish: skin
    colour: skin
    mesh: {cell: 7, edge: 22, tolerance: 1.5}
    moves_with: hips_and_legs
    under: [bottom, shoes]
    shapes:
      - use: pelvis
      - use: leg
      - {frame: leftFoot, add: cone, to: [0, -40, 0], radii: [26|29, 26|29], blend: 6}
    # Nothing that is worn shows more, and skin that is not there cannot come through.
    openings: {hem: 0, shapes: [{add: box, at: [0, 1070, 0], half: [400, 300, 300]}]}
    detail:
      - edge: 11
        shapes: [{frame: leftLowerLeg, add: ellipsoid, radii: [70, 50, 70]}]
    tints:
      - colour: blush
        amount: 0.25
        blur: 22
        shapes: [{frame: leftLowerLeg, add: ellipsoid, at: [0, 5, 55], radii: [24, 30, 30]}]
