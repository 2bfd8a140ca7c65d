# A bob with a side parting: a dark cap, and flat, uneven locks laid on it.
colours:
  light_hair: {colour: hair, times: [1.22, 1.25, 1.2]}

parts:
  hair:
    finish: hair
    colour: under_hair
    mesh: {cell: 7, edge: 18, tolerance: 3}
    joint: head
    soft: 7
    frame: face
    shapes:
      - {add: ellipsoid, at: [0, 27, -9], radii: [77, 89, 96]}
      - {add: ellipsoid, at: [0, -34, -14], radii: [81, 66, 68], blend: 36}
    openings:
      hem: 6
      shapes:
        - {add: ellipsoid, at: [0, -22, 72], radii: [76, 90, 82]}  # face
        - {add: box, at: [0, -170, 0], half: [200, 100, 200], turn: [12, 0, 0]}  # neck
        - {add: ellipsoid, at: [0, -80, 30], radii: [64, 40, 50], blend: 20}  # jaw
    centre: [0, 10, -5]
    swings:
      - {from: [70, 30, 30], to: [76, -90, 24], period: 0.46, reach: 22, width: 90}
      - {from: [40, 30, -85], to: [44, -90, -72], period: 0.5, reach: 26, width: 90}
    locks:
      - colour: hair  # the long side
        count: 7
        steps: 28
        half_width: 19
        thickness: 4.5
        root_width: 0.55
        taper_from: 0.66
        jitter: 3
        wave: 2.6+2wave
        guides:
          - [[32, 88, 58, -4], [-6, 92, 62, 6], [-52, 66, 56, 7], [-74, 15, 38, 6], [-80, -40, 28, 6], [-62, -98, 38, 6]]
          - [[30, 105, 12, -4], [-12, 108, 10, 5], [-60, 72, 2, 5], [-80, 12, -8, 4], [-82, -45, -12, 5], [-66, -94, -2, 5]]
          - [[22, 105, -42, -4], [-18, 100, -50, 3], [-55, 65, -60, 3], [-68, 10, -65, 3], [-68, -36, -62, 4], [-54, -76, -52, 3]]
      - colour: hair  # fringe
        count: 3
        steps: 24
        half_width: 15
        thickness: 4.5
        root_width: 0.5
        taper_from: 0.5
        jitter: 1
        guides:
          - [[32, 66, 76, -4], [10, 63, 88, 5], [-18, 48, 88, 6], [-44, 30, 76, 6], [-67, 10, 54, 7]]
          - [[32, 80, 68, -4], [0, 80, 78, 8], [-40, 56, 72, 10], [-68, 10, 50, 9], [-64, -76, 48, 6]]
      - colour: hair  # the short side
        count: 7
        steps: 25
        half_width: 18
        thickness: 4.5
        root_width: 0.55
        taper_from: 0.66
        jitter: 3
        wave: 2.6+2wave
        guides:
          - [[22, 68, 76, -4], [42, 64, 72, 5], [62, 36, 58, 6], [74, -4, 40, 6], [78, -46, 32, 6], [62, -96, 40, 6]]
          - [[20, 105, 20, -4], [46, 97, 16, 4], [72, 60, 6, 5], [82, 10, -4, 4], [82, -45, -8, 5], [66, -94, 0, 5]]
          - [[14, 105, -42, -4], [38, 95, -50, 3], [60, 60, -60, 3], [68, 10, -65, 3], [68, -36, -62, 4], [54, -76, -52, 3]]
      - colour: hair  # back
        count: 6
        steps: 17
        half_width: 19
        thickness: 4.5
        root_width: 0.5
        taper_from: 0.66
        jitter: 3
        wave: 2.6+2wave
        guides:
          - [[18, 105, -36, -4], [-12, 92, -66, 2], [-43, 56, -80, 3], [-54, 5, -84, 3], [-54, -36, -76, 4], [-43, -74, -62, 3]]
          - [[18, 105, -36, -4], [12, 88, -75, 2], [4, 50, -100, 3], [0, 5, -108, 3], [0, -34, -98, 4], [0, -70, -76, 3]]
          - [[18, 105, -36, -4], [32, 90, -66, 2], [48, 56, -80, 3], [54, 5, -84, 3], [54, -36, -76, 4], [43, -74, -62, 3]]
      - colour: light_hair  # a shorter layer, whose ends lift off the rest
        count: 7
        steps: 18
        half_width: 8
        thickness: 3.2
        root_width: 0.5
        taper_from: 0.45
        jitter: 4.5
        wave: 2.6+2wave
        guides:
          - [[30, 98, 36, -2], [-10, 104, 36, 6], [-58, 72, 26, 9], [-80, 14, 14, 8], [-82, -58, 18, 14]]
          - [[24, 105, -24, -2], [-16, 104, -34, 4], [-56, 70, -42, 7], [-74, 16, -44, 7], [-74, -48, -34, 13]]
          - [[18, 105, -38, -2], [0, 94, -70, 3], [-20, 58, -92, 6], [-26, 10, -100, 6], [-28, -40, -90, 12]]
      - colour: light_hair
        count: 6
        steps: 16
        half_width: 8
        thickness: 3.2
        root_width: 0.5
        taper_from: 0.45
        jitter: 4.5
        wave: 2.6+2wave
        guides:
          - [[22, 94, 44, -2], [48, 86, 42, 5], [70, 52, 32, 9], [80, 4, 20, 8], [80, -56, 22, 14]]
          - [[18, 105, -20, -2], [44, 98, -28, 4], [68, 62, -38, 7], [76, 12, -42, 7], [74, -46, -32, 13]]
          - [[18, 105, -38, -2], [20, 92, -72, 3], [18, 54, -96, 6], [14, 8, -104, 6], [12, -42, -94, 12]]
      - colour: hair  # strays, which break the helmet
        count: 2
        steps: 28
        half_width: 5
        thickness: 2.5
        root_width: 0.5
        taper_from: 0.5
        jitter: 1
        guides:
          - [[30, 72, 74, -2], [4, 68, 86, 10], [-28, 48, 84, 13], [-54, 22, 70, 12], [-70, -16, 56, 12]]
          - [[28, 96, 44, -2], [-10, 102, 44, 9], [-58, 66, 44, 10.5], [-80, 10, 26, 8], [-80, -70, 26, 10]]
      - colour: hair  # another stray
        count: 1
        steps: 25
        half_width: 5
        thickness: 2.5
        root_width: 0.5
        taper_from: 0.5
        jitter: 1
        guides:
          - [[24, 66, 78, -2], [44, 58, 74, 9], [62, 28, 62, 10], [70, -14, 52, 10], [66, -62, 50, 8]]
