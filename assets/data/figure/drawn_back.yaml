# Hair drawn back to the crown, for a ponytail or a bun.
parts:
  hair:
    finish: hair
    colour: under_hair
    mesh: {cell: 5, edge: 12, tolerance: 2}
    joint: head
    soft: 7
    frame: face
    shapes:
      - use: close_cap
      - {add: ellipsoid, at: [0, 68, 18], radii: [60, 42, 60], blend: 12}
    openings: {hem: 4, shapes: [use: hairline]}
    centre: [0, 10, -5]
    locks:
      - colour: hair  # from the forehead and the temple
        count: 7
        steps: 18
        half_width: 15
        thickness: 3.6
        root_width: 0.8
        taper_from: 0.7
        jitter: 1.2
        mirrored: true
        guides:
          - [[8, 64, 76, -3], [12, 92, 52, 3], [10, 112, 0, 3], [6, 104, -50, 2], [2, 76, -86, 0]]
          - [[44, 54, 60, -3], [56, 72, 36, 2], [54, 86, -8, 3], [36, 88, -56, 2], [8, 72, -88, 0]]
          - [[72, 12, 26, -3], [76, 26, 6, 1], [74, 42, -28, 2], [50, 58, -70, 2], [10, 68, -90, 0]]
      - colour: hair  # from the nape
        count: 5
        steps: 12
        half_width: 14
        thickness: 3
        root_width: 0.8
        taper_from: 0.7
        jitter: 1.2
        mirrored: true
        guides:
          - [[68, -2, -38, -3], [70, 14, -48, 1], [50, 44, -78, 2], [10, 66, -90, 0]]
          - [[38, -46, -60, -3], [46, -14, -78, 1], [30, 30, -96, 2], [6, 64, -92, 0]]
          - [[8, -60, -62, -3], [8, -18, -90, 1], [6, 28, -102, 2], [2, 64, -92, 0]]
      - colour: hair  # swept over the forehead
        count: 3
        steps: 20
        half_width: 14
        thickness: 3.6
        root_width: 0.45
        taper_from: 0.5
        jitter: 1
        guides:
          - [[26, 70, 74, -3], [2, 62, 84, 4], [-30, 46, 78, 5], [-60, 22, 52, 4], [-76, 16, 4, 1]]
          - [[24, 92, 52, -3], [-4, 90, 62, 6], [-42, 70, 54, 7], [-70, 44, 20, 6], [-72, 42, -32, 2]]
