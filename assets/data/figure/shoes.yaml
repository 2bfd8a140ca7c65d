frames:
  sole: {frame: leftFoot, at: [0, -85, 0], turn: [0, 5, 0], scale: 1|1.06}

parts:
  shoes:
    finish: cloth
    colour: shoe
    mesh: {cell: 4.5, edge: 20, tolerance: 2.3}
    under: [trousers]
    frame: sole
    shapes:
      - joint: leftFoot
        soft: 10
        frame: sole
        shapes:
          - {add: cone, from: [0, 32, -12], to: [0, 100, 0], radii: [38, 31]}  # heel
          - {add: cone, from: [0, 56, 12], to: [0, 22, 100], radii: [33, 30], blend: 26}  # instep
          - {add: ellipsoid, at: [0, 18, 80], radii: [43, 32, 85], blend: 22}
      - {joint: leftToes, soft: 10, frame: sole, add: ellipsoid, at: [-3, 16, 128], radii: [38, 30, 50], blend: 16}
      - {keep: box, at: [0, 200, 0], half: [300, 200, 400], blend: 6}  # flat underneath
    detail:
      - edge: 10
        shapes: [{add: box, at: [0, 0, 50], half: [100, 8, 200]}]
    panels:
      - colour: sole  # toe cap
        height: 1
        shapes: [{add: ellipsoid, at: [0, 20, 182], radii: [70, 70, 48]}]
      - colour: sole
        height: 3
        shapes: [{add: box, half: [200, 23, 300]}]
    centre: [0, 0, 20]
    straps:
      - colour: sole  # laces
        count: 4
        steps: 4
        half_width: 3.2
        thickness: 1.4
        mirrored: true
        guides:
          - [[-17, 78, 42], [0, 85, 46], [17, 78, 42]]
          - [[-17, 52.5, 97], [0, 58.5, 99], [17, 52.5, 97]]
