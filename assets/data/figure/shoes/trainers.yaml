made_of: [feet]

parts:
  shoes:
    finish: cloth
    colour: shoes
    mesh: {cell: 4.5, edge: 20, tolerance: 2.3}
    moves_with: shod_leg
    under: [bottom]
    frame: sole
    shapes: [use: last]
    openings: {hem: 5, shapes: [{frame: leftFoot, add: box, at: [0, 122, 0], half: [200, 100, 200]}]}
    detail:
      - edge: 10
        shapes: [{add: box, at: [0, 0, 50], half: [100, 8, 200]}]
    panels:
      - colour: white  # sock
        height: 0.3
        shapes: [{add: box, at: [0, 188, 0], half: [200, 100, 200], turn: [-14, 0, 0]}]
      - colour: white  # toe cap
        height: 1
        shapes: [{add: ellipsoid, at: [0, 20, 182], radii: [70, 70, 48]}]
      - colour: white
        height: 3
        shapes: [{add: box, half: [200, 23, 300]}]
    centre: [0, 0, 20]
    straps:
      - colour: white  # laces
        count: 4
        steps: 4
        half_width: 3.2
        thickness: 1.4
        mirrored: true
        guides:
          - [[-17, 78, 42], [0, 85, 46], [17, 78, 42]]
          - [[-17, 52.5, 97], [0, 58.5, 99], [17, 52.5, 97]]
