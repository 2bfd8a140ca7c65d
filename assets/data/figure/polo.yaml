# A polo shirt, cut for the man.
frames:
  neckline: {frame: neck, at: [0, 8, 6], turn: [24, 0, 0]}

parts:
  top:
    finish: cloth
    colour: polo
    mesh: {cell: 7.5, edge: 24, tolerance: 1.8}
    moves_with: body
    frame: neck
    shapes:
      - use: torso
      - use: arm
      - {frame: hips, add: cone, from: [54, 0, -10], to: [46, 270, 2], radii: [102, 92], blend: 30}  # hangs loose
      - use: elbow_folds
      - use: neck
      - grow: 8
    openings:
      hem: 7
      shapes:
        - {frame: hips, add: box, at: [0, -230, 0], half: [260, 215, 300]}
        - {frame: neckline, add: box, at: [0, 104, 0], half: [110, 100, 120]}
        - {add: box, at: [0, -5, 92], half: [32, 32, 60], round: 2, turn: [0, 0, 45]}  # throat
        - {frame: leftUpperArm, add: box, at: [365, 0, 0], half: [200, 90, 90]}  # sleeve
    detail:
      - edge: 10
        shapes:
          - {add: ellipsoid, at: [0, -30, 72], radii: [40, 50, 40]}
          - {add: ellipsoid, at: [0, 10, 7], radii: [70, 20, 70]}
    panels:
      - colour: piping
        height: 2
        shapes: [{frame: leftUpperArm, add: box, at: [347, 0, 0], half: [200, 90, 90]}]
      - colour: polo  # placket
        height: 2.5
        shapes: [{add: box, at: [0, -70, 122], half: [14, 62, 60], round: 3}]
      - colour: polo  # hem
        height: 2
        shapes: [{frame: hips, add: box, at: [0, -192, 0], half: [260, 195, 300]}]

  buttons:
    finish: cloth
    colour: piping
    mesh: {cell: 1.2, edge: 4, tolerance: 1}
    moves_with: body
    frame: neck
    shapes:
      - {add: ellipsoid, at: [0, -75, 110], radii: [5, 5, 2.5], turn: [-30, 0, 0]}
      - {add: ellipsoid, at: [0, -110, 128], radii: [5, 5, 2.5], turn: [-20, 0, 0]}

  collar:
    finish: cloth
    colour: piping
    mesh: {cell: 4, edge: 7, tolerance: 1.5}
    moves_with: body
    frame: neck
    shapes:
      - use: torso
      - use: neck
      - grow: 12
      - {add: cone, from: [0, -18, 8], to: [0, 16, 4], radii: [67, 59], blend: 12}
      - {keep: box, at: [0, -10, 22], half: [120, 80, 140]}
    openings:
      hem: 11
      shapes:
        # All but a ring round the neck...
        - {add: box, at: [0, -20, 22], half: [400, 400, 400]}
        - {carve: cone, from: [0, 5, -4], to: [0, -12, 60], radii: [80, 64]}
        - {frame: neckline, add: box, at: [0, 114, 0], half: [200, 100, 200]}
        - {frame: neckline, add: box, at: [0, -130, 0], half: [200, 100, 200]}
        # ...and two notches, which leave the points.
        - {add: box, at: [0, -92, 132], half: [48, 48, 90], turn: [0, 0, 45]}
        - {add: box, at: [0, 4, 132], half: [30, 30, 90], turn: [0, 0, 45]}
