made_of: [drawn_back]

frames:
  bun: {frame: face, at: [0, 80, -102], turn: [-54, 0, 0]}

parts:
  bun:
    finish: hair
    colour: under_hair
    mesh: {cell: 4, edge: 10, tolerance: 2}
    joint: head
    soft: 7
    frame: bun
    shapes:
      - {add: ellipsoid, radii: [39, 29, 39]}
    centre: [0, 0, 0]
    swings:
      - {from: [0, -30, 0], to: [0, 30, 0], period: 0.22, reach: 6, width: 80}
    locks:
      - colour: hair  # wound round
        count: 10
        steps: 14
        half_width: 13
        thickness: 4.5
        root_width: 0.8
        taper_from: 0.6
        jitter: 2
        guides:
          - [[36, -22, 0, -2], [28, 0, 28, 2], [0, 20, 28, 3], [-6, 30, 2, -2]]
          - [[0, -22, 36, -2], [-28, 0, 28, 2], [-28, 20, 0, 3], [-2, 30, -6, -2]]
          - [[-36, -22, 0, -2], [-28, 0, -28, 2], [0, 20, -28, 3], [6, 30, -2, -2]]
          - [[0, -22, -36, -2], [28, 0, -28, 2], [28, 20, 0, 3], [2, 30, 6, -2]]
          - [[33, -22, -14, -2], [36, 0, 14, 2], [12, 20, 26, 3], [-4, 30, 4, -2]]
