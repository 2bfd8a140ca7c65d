# A knitted jumper with a band round the chest and the arms.
colours:
  band: {colour: top, toward: "#f0ebe1", by: 0.55}

parts:
  top:
    finish: cloth
    colour: top
    mesh: {cell: 6, edge: 20, tolerance: 1.6}
    moves_with: body
    shapes:
      - use: draped_torso
      - use: long_sleeve
      - use: neck
      - grow: 9
    openings:
      hem: 8
      shapes:
        - {frame: hips, add: box, at: [0, -230, 0], half: [260, 235|220, 300]}
        - {use: round_neck, pad: -1}
        - {frame: leftLowerArm, add: box, at: [400, 0, 0], half: [200, 80, 80]}
    detail: top_detail
    folds: top_folds
    swings: top_swings
    panels:
      - colour: band
        height: 0.4
        shapes:
          - {frame: chest, add: box, at: [0, 50, 0], half: [160|195+20fat, 22, 300]}
          - {frame: leftUpperArm, add: box, at: [190, 0, 0], half: [20, 70|76, 80]}
      - {height: 1.4, shapes: [use: set_in_sleeve]}
      - colour: ribbing
        height: 2.5
        shapes: [{use: round_neck, pad: 17}]
        ribs: {frame: neck, round: [0, 1, 0], every: 5, slope: 0.4}
      - colour: ribbing
        height: 1
        shapes: [{frame: leftLowerArm, add: box, at: [360, 0, 0], half: [200, 80, 80]}]
        ribs: {frame: leftLowerArm, round: [1, 0, 0], every: 12, slope: 0.4}
      - colour: ribbing
        height: 1.5
        shapes: [{frame: hips, add: box, at: [0, -185, 0], half: [260, 235|220, 300]}]
        ribs: {frame: hips, round: [0, 1, 0], every: 3.4, slope: 0.4}
