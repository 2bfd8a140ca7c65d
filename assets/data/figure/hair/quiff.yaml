# Short hair swept to one side: a dark cap, and flat, uneven locks laid on it.
parts:
  hair:
    finish: hair
    colour: hair
    mesh: {cell: 5, edge: 8, tolerance: 2}
    joint: head
    soft: 7
    frame: face
    shapes:
      - use: close_cap
      - {add: ellipsoid, at: [0, 70, 22], radii: [58, 36, 54], blend: 16}
    openings: {hem: 4, shapes: [use: hairline]}
    folds:  # strands
      - {at: [0, 100, -40], radii: [400, 400, 400], round: [0, 1, -0.45], every: 3.2, slope: 0.4, wander: 0.45}
    tints:
      - {colour: skin, amount: 0.16, blur: 6, shapes: [use: hairline]}
      - {colour: skin, amount: 0.3, blur: 16, shapes: [{add: box, at: [0, -150, 0], half: [200, 96, 200], turn: [-18, 0, 0]}]}
    swings:
      - {from: [0, 100, 20], to: [0, 66, 86], period: 0.25, reach: 6, width: 60}
    centre: [0, 10, -5]
    locks:
      - colour: hair  # fringe
        count: 6
        steps: 24
        half_width: 18
        thickness: 5.5
        root_width: 0.7
        taper_from: 0.5
        jitter: 1.5
        guides:
          - [[56, 76, 22, -4], [56, 68, 44, 2], [46, 62, 62, 3], [26, 57, 78, 1]]
          - [[42, 98, 20, -4], [34, 92, 50, 5], [12, 76, 78, 8], [-26, 49, 80, 3]]
          - [[6, 108, 14, -4], [-8, 102, 42, 5], [-34, 82, 60, 8], [-60, 46, 56, 2]]
      - colour: hair  # top
        count: 6
        steps: 18
        half_width: 18
        thickness: 5
        root_width: 0.7
        taper_from: 0.5
        jitter: 1.5
        guides:
          - [[52, 84, 4, -4], [34, 102, 14, 4], [2, 108, 30, 8], [-34, 88, 50, 9]]
          - [[48, 86, -24, -4], [26, 106, -18, 4], [-12, 110, -6, 6], [-60, 78, 14, 6]]
          - [[36, 86, -52, -4], [14, 100, -52, 3], [-24, 96, -48, 4], [-66, 58, -36, 2]]
      - colour: hair  # the far side
        count: 2
        steps: 15
        half_width: 16
        thickness: 4.5
        root_width: 0.6
        taper_from: 0.5
        jitter: 1.5
        guides:
          - [[-2, 108, 14, -3], [-22, 100, 34, 4], [-48, 80, 48, 5], [-66, 48, 44, 2]]
          - [[-8, 110, -4, -3], [-32, 100, 10, 4], [-56, 80, 20, 5], [-72, 52, 18, 2]]
      - colour: hair  # back
        count: 7
        steps: 14
        half_width: 19
        thickness: 3.6
        root_width: 0.6
        taper_from: 0.55
        jitter: 1.5
        guides:
          - [[22, 96, -52, -3], [-12, 90, -64, 2], [-44, 60, -70, 3], [-62, 14, -64, 1]]
          - [[34, 88, -54, -3], [20, 76, -80, 3], [8, 44, -100, 3], [2, 0, -104, 1]]
          - [[48, 84, -22, -3], [58, 66, -42, 3], [60, 38, -62, 3], [52, -2, -76, 1]]
      - colour: hair  # nape
        count: 4
        steps: 10
        half_width: 16
        thickness: 2.5
        root_width: 0.7
        taper_from: 0.4
        jitter: 2
        mirrored: true
        guides:
          - [[70, 50, -36, -3], [72, 28, -46, 1], [64, 2, -56, 1], [50, -24, -64, 0]]
          - [[12, 50, -92, -3], [12, 24, -102, 1], [11, -8, -100, 1], [10, -46, -82, 0]]
      - colour: hair  # temples
        count: 4
        steps: 14
        half_width: 14
        thickness: 3.2
        root_width: 0.7
        taper_from: 0.45
        jitter: 1.5
        mirrored: true
        guides:
          - [[58, 56, 50, -3], [68, 46, 32, 1.5], [75, 34, 10, 1.5], [76, 18, -18, 0]]
          - [[50, 86, 10, -3], [62, 74, -4, 3], [70, 54, -24, 3], [68, 22, -50, 0]]
