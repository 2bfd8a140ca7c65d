parts:
  trousers:
    finish: cloth
    colour: trousers
    mesh: {cell: 10, edge: 28, tolerance: 2.4}
    under: [top]
    shapes:
      - use: pelvis
      - use: leg
      - grow: 3|5
      # Below the knee the cloth hangs straight.
      - {joint: leftLowerLeg, soft: 10, add: cone, to: [8, -375, -24], radii: [49|58, 38|47], blend: 12}
    openings:
      hem: 8
      shapes:
        - {add: box, half: [400, 100, 300]}  # ankle
        - {frame: hips, add: box, at: [0, 270, 0], half: [400, 205, 300]}  # waist
    panels:
      - colour: turn_up
        height: 3
        shapes: [{add: box, half: [400, 134, 300]}]
