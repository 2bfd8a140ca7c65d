# To the shoulder blades, parted in the middle.
groups:
  # The ends stay on the back as the head turns.
  head_and_back:
    - {joint: head, soft: 34, frame: face, add: ellipsoid, at: [0, 20, -8], radii: [78, 100, 96]}
    - {joint: upperChest, soft: 34, add: ellipsoid, at: [0, 50, -30], radii: [140, 80, 80]}

parts:
  hair:
    finish: hair
    colour: under_hair
    mesh: {cell: 7, edge: 16, tolerance: 3}
    joint: head
    moves_with: head_and_back
    frame: face
    shapes:
      - {add: ellipsoid, at: [0, 27, -9], radii: [77, 89, 96]}
      - {add: ellipsoid, at: [0, -40, -26], radii: [80, 78, 68], blend: 36}
      - {add: ellipsoid, at: [0, -120, -72|-80-8fat], radii: [78, 90, 42], blend: 44}
    openings:
      hem: 6
      shapes:
        - {add: ellipsoid, at: [0, -22, 72], radii: [76, 90, 82]}  # face
        - {add: ellipsoid, at: [0, -150, 36], radii: [150, 100, 92], blend: 20}  # neck and shoulders
        - {add: box, at: [0, -280, 0], half: [200, 100, 200]}
    swings:
      - {from: [70, 10, 0], to: [76, -110, -10], period: 0.5, reach: 20, width: 80}
      - {joint: neck, frame: face, from: [30, 0, -90], to: [36, -200, -100], period: 0.65, reach: 50, width: 90}
    locks:
      - colour: hair
        count: 13
        steps: 30
        half_width: 18
        thickness: 4.5
        root_width: 0.55
        taper_from: 0.72
        jitter: 3
        wave: 3.2+3wave
        mirrored: true
        guides:
          - [[-2, 70, 74, -3], [34, 58, 72, 5], [64, 24, 50, 6], [78, -22, 26, 6], [78, -68, 4, 6], [72, -118, -26, 6]]
          - [[-2, 112, 28, -3], [42, 98, 18, 4], [76, 50, 0, 5], [86, -20, -22, 4], [84, -90, -48, 5], [76, -168, -66, 5]]
          - [[-2, 114, -22, -3], [34, 98, -44, 3], [60, 46, -72, 3], [62, -26, -84, 4], [60, -104, -104, 4], [48, -196, -100, 5]]
          - [[-2, 106, -48, -3], [8, 84, -80, 2], [10, 36, -106, 3], [10, -32, -106, 4], [10, -110, -122, 4], [8, -206, -102, 5]]
