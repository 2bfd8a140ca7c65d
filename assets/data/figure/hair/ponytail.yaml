made_of: [drawn_back]

parts:
  tail:
    finish: hair
    colour: under_hair
    mesh: {cell: 4, edge: 12, tolerance: 2}
    joint: head
    soft: 7
    frame: face
    shapes:
      - {add: cone, from: [0, 66, -82], to: [0, 76, -106], radii: [15, 12]}
      - {add: cone, from: [0, 76, -110], to: [0, 48, -138], radii: [12, 21], blend: 10}
      - {add: cone, from: [0, 48, -138], to: [0, -20, -140], radii: [21, 21], blend: 6}
      - {add: cone, from: [0, -20, -140], to: [0, -112, -120], radii: [21, 3], blend: 6}
    panels:
      - colour: top  # band
        height: 5
        shapes: [{add: box, at: [0, 73, -99], half: [40, 30, 5], turn: [22, 0, 0]}]
    swings:
      - {from: [0, 76, -112], to: [0, -112, -126], period: 0.72, reach: 110, width: 80}
    locks:
      - colour: hair
        count: 5
        steps: 18
        half_width: 12
        thickness: 4
        root_width: 0.5
        taper_from: 0.55
        jitter: 2.5
        mirrored: true
        guides:
          - [[3, 90, -100, -1], [6, 78, -150, 1], [8, 20, -168, 2], [7, -50, -158, 3], [3, -116, -128, 5]]
          - [[14, 76, -104, -1], [24, 60, -132, 1], [28, 14, -140, 2], [24, -50, -134, 3], [10, -112, -120, 7]]
          - [[4, 62, -108, -1], [7, 44, -114, 1], [8, 8, -114, 2], [7, -50, -112, 2], [3, -108, -112, 4]]
