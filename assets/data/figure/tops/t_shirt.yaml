parts:
  top:
    finish: cloth
    colour: top
    mesh: {cell: 6, edge: 20, tolerance: 1.6}
    moves_with: body
    shapes:
      - use: draped_torso
      - use: short_sleeve
      - use: neck
      - grow: 6|8
    openings:
      hem: 5
      seen_into: 40
      shapes:
        - {frame: hips, add: box, at: [0, -230, 0], half: [260, 240|215, 300]}
        - use: round_neck
        - {frame: leftUpperArm, add: box, at: [325|350, 10, 0], half: [200, 80|90, 90]}
    detail: top_detail
    folds: top_folds
    swings: top_swings
    panels:
      - {height: 1.2, shapes: [use: set_in_sleeve]}
      - colour: top  # hems
        height: 1
        shapes:
          - {frame: hips, add: box, at: [0, -212, 0], half: [260, 240|215, 300]}
          - {frame: leftUpperArm, add: box, at: [309|334, 10, 0], half: [200, 80|90, 90]}
      - colour: ribbing
        height: 1.5
        shapes: [{use: round_neck, pad: 11}]
        ribs: {frame: neck, round: [0, 1, 0], every: 3.5, slope: 0.25}
