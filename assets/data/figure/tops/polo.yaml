parts:
  top:
    finish: cloth
    colour: top
    mesh: {cell: 6, edge: 20, tolerance: 1.6}
    moves_with: body
    frame: neck
    shapes:
      - use: draped_torso
      - use: short_sleeve
      - use: neck
      - grow: 7|8
    openings:
      hem: 7
      seen_into: 40
      shapes:
        - {frame: hips, add: box, at: [0, -230, 0], half: [260, 235|215, 300]}
        - {frame: neckline, add: box, at: [0, 104, 0], half: [110, 100, 120]}
        - {add: box, at: [0, -5, 92], half: [30|32, 30|32, 60], round: 2, turn: [0, 0, 45]}  # throat
        - {frame: leftUpperArm, add: box, at: [340|360, 10, 0], half: [200, 80|90, 90]}
    detail:
      - edge: 5  # buttons
        shapes: [{add: box, at: [0, -90, 120], half: [4, 34, 90]}]
      - edge: 10
        shapes:
          - {add: ellipsoid, at: [0, 10, 7], radii: [70, 20, 70]}
          - {frame: leftUpperArm, add: ellipsoid, at: [35, -30, 0], radii: [35, 35, 70]}
    folds: top_folds
    swings: top_swings
    panels:
      - {height: 1.2, shapes: [use: set_in_sleeve]}
      - colour: white
        height: 1.5
        shapes: [{frame: leftUpperArm, add: box, at: [323|343, 10, 0], half: [200, 80|90, 90]}]
        ribs: {frame: leftUpperArm, round: [1, 0, 0], every: 6, slope: 0.2}
      - colour: top  # placket and hem
        height: 2
        shapes:
          - {add: box, at: [0, -70, 132], half: [14, 62, 90], round: 3}
          - {frame: hips, add: box, at: [0, -212, 0], half: [260, 235|215, 300]}
      - colour: white  # buttons
        height: 2
        shapes:
          - {add: cone, from: [0, -74, 40], to: [0, -74, 220], radii: [4.6, 4.6]}
          - {add: cone, from: [0, -108, 40], to: [0, -108, 220], radii: [4.6, 4.6]}

  collar:
    finish: cloth
    colour: white
    mesh: {cell: 3, edge: 4.5, tolerance: 1}
    moves_with: body
    frame: neck
    shapes:
      - use: torso
      - use: neck
      - grow: 13
      - {add: cone, from: [0, -18, 8], to: [0, 16, 4], radii: [57|68, 49|60], pad: 2muscle+5fat, blend: 12}
      - {keep: box, at: [0, -10, 22], half: [120, 80, 140]}
    openings:
      hem: 8
      shapes:
        # All but a ring round the neck...
        - {add: box, at: [0, -20, 22], half: [400, 400, 400]}
        - {carve: cone, from: [0, 5, -4], to: [0, -12, 52|60+8fat], radii: [70|80, 58|64], pad: 2muscle+6fat}
        - {frame: neckline, add: box, at: [0, 114, 0], half: [200, 100, 200], blend: 6}
        - {frame: neckline, add: box, at: [0, -130, 0], half: [200, 100, 200]}
        # ...and two notches, which leave the points.
        - {add: box, at: [0, -92, 132], half: [48, 48, 100], turn: [0, 0, 45]}
        - {add: box, at: [0, 4, 132], half: [30, 30, 100], turn: [0, 0, 45], blend: 16}
