# An open jacket over a T-shirt, cut for the woman.
frames:
  neckline: {frame: neck, at: [0, 0, 6], turn: [26, 0, 0]}

parts:
  top:
    finish: cloth
    colour: jacket
    mesh: {cell: 5.5, edge: 24, tolerance: 1.8}
    moves_with: body
    frame: chest
    shapes:
      - use: torso
      - use: arm
      - {add: cone, from: [34, -150, 2], to: [30, 70, 8], radii: [88, 80], blend: 20}  # hangs past the waist
      - {add: ellipsoid, at: [0, 95, 54], radii: [66, 50, 46], blend: 30}  # spans the bust
      - {frame: leftLowerArm, add: cone, from: [-58, 0, 0], to: [112, 0, 0], radii: [33, 31], blend: 10}  # loose sleeve
      - use: elbow_folds
      - grow: 9
      - {frame: neck, add: cone, from: [0, -20, 2], to: [0, 30, 6], radii: [54, 51], blend: 14}  # collar
    openings:
      hem: 8
      shapes:
        - {frame: hips, add: box, at: [0, -230, 0], half: [230, 255, 300]}
        - {frame: neckline, add: box, at: [0, 122, 0], half: [100, 100, 120]}
        - {add: box, at: [0, -40, 150], half: [34, 400, 130], blend: 20}  # front
        - {add: cone, from: [0, 280, 56], to: [0, 110, 110], radii: [50, 24], blend: 30}  # throat
        - {frame: leftLowerArm, add: box, at: [374, 0, 0], half: [200, 80, 80]}  # wrist
    detail:
      - edge: 6  # collar
        shapes: [{frame: neck, add: ellipsoid, at: [0, 0, 12], radii: [70, 40, 80]}]
      - edge: 8  # cuff
        shapes: [{frame: leftLowerArm, add: ellipsoid, at: [156, 0, 0], radii: [24, 50, 50]}]
      - edge: 9  # pocket
        shapes: [{add: box, at: [92, -80, 80], half: [2, 34, 60], round: 1, turn: [0, 0, 18]}]
      - edge: 9  # armpit
        shapes: [{frame: leftUpperArm, add: ellipsoid, at: [35, -40, 0], radii: [35, 25, 70]}]
      - edge: 12  # elbow
        shapes: [{frame: leftLowerArm, add: ellipsoid, radii: [20, 50, 50]}]
    panels:
      - colour: ribbing  # a band round each opening
        height: 2
        shapes:
          - {frame: leftLowerArm, add: box, at: [336, 0, 0], half: [200, 80, 80]}
          - {frame: hips, add: box, at: [0, -192, 0], half: [230, 255, 300]}
          - {add: box, at: [0, -40, 150], half: [47, 400, 143], blend: 20}
          - {add: cone, from: [0, 280, 56], to: [0, 110, 110], radii: [63, 37], blend: 30}
          - {frame: neckline, add: box, at: [0, 96, 0], half: [100, 100, 120]}
      - colour: ribbing  # pocket
        height: 2
        shapes: [{add: box, at: [92, -80, 80], half: [6, 38, 60], round: 3, turn: [0, 0, 18]}]

  shirt:
    finish: cloth
    colour: shirt
    mesh: {cell: 9, edge: 22, tolerance: 2}
    moves_with: body
    frame: chest
    shapes:
      - use: torso
      - {add: cone, from: [34, -150, 2], to: [30, 70, 8], radii: [84, 76], blend: 20}
      - {add: ellipsoid, at: [0, 95, 54], radii: [64, 50, 44], blend: 30}
      - use: neck
      - grow: 5
    openings:
      hem: 5
      shapes:
        - {frame: hips, add: box, at: [0, -230, 0], half: [300, 266, 300]}
        - {frame: neck, add: cone, from: [0, -10, 46], to: [0, 140, 2], radii: [60, 110]}
        # The jacket hides the sides and the back.
        - {add: box, at: [285, 60, 0], half: [200, 500, 300]}
        - {add: box, at: [0, 60, -200], half: [300, 500, 190]}
    detail:
      - edge: 10
        shapes: [{frame: neck, add: ellipsoid, at: [0, -40, 72], radii: [60, 35, 40]}]
    panels:
      - colour: shirt  # neckband
        height: 1.5
        shapes: [{frame: neck, add: cone, from: [0, -10, 46], to: [0, 140, 2], radii: [68, 118]}]
