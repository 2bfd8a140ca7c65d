# The form that shoes are made on.
frames:
  sole: {frame: leftFoot, at: [0, -85, 0], turn: [0, 5, 0], scale: 1|1.06}

groups:
  last:
    - joint: leftFoot
      soft: 10
      frame: sole
      shapes:
        - {add: cone, from: [0, 32, -12], to: [0, 100, 0], radii: [38, 32+2fat]}  # heel
        - {add: cone, from: [0, 56, 12], to: [0, 22, 100], radii: [33, 30], blend: 26}  # instep
        - {add: ellipsoid, at: [0, 18, 80], radii: [43, 32, 85], blend: 22}
    - {joint: leftToes, soft: 10, frame: sole, add: ellipsoid, at: [-3, 16, 128], radii: [38, 30, 50], blend: 16}
    - {frame: sole, keep: box, at: [0, 200, 0], half: [300, 200, 400], blend: 6}  # flat underneath

  shod_leg:
    - use: last
    - {joint: leftLowerLeg, soft: 10, add: cone, to: [8, -340, -23], radii: [50, 40]}
