# An open jacket over a T-shirt.
groups:
  jacket_front:
    - {frame: chest, add: box, at: [0, -40, 170], half: [34|40, 400, 150], blend: 20}
    - {frame: chest, add: cone, from: [0, 280, 56], to: [0, 110, 110|126+20fat], radii: [50|58, 24], blend: 30}

parts:
  top:
    finish: cloth
    colour: top
    mesh: {cell: 5.5, edge: 20, tolerance: 1.6}
    moves_with: body
    frame: chest
    shapes:
      - use: draped_torso
      - use: long_sleeve
      - grow: 11.5
      - {frame: neck, add: cone, from: [0, -20, 2], to: [0, 36, 6], radii: [55|66, 52|63], pad: 2muscle+5fat, blend: 14}  # collar
    openings:
      hem: 8
      shapes:
        - {frame: hips, add: box, at: [0, -230, 0], half: [260, 245|230, 300]}
        - {frame: neckline, add: box, at: [0, 120, 0], half: [100, 100, 120]}
        - use: jacket_front
        - {frame: leftLowerArm, add: box, at: [384, 0, 0], half: [200, 80, 80]}
    detail: top_detail
    folds: top_folds
    swings: top_swings
    panels:
      - {height: 1.4, shapes: [use: set_in_sleeve]}
      - colour: ribbing  # facing
        height: 2
        shapes:
          - {add: box, at: [0, -40, 170], half: [47|53, 400, 163], blend: 20}
          - {add: cone, from: [0, 280, 56], to: [0, 110, 110|126+20fat], radii: [63|71, 37], blend: 30}
          - {frame: neckline, carve: box, at: [0, 96, 0], half: [100, 100, 120]}
          - {frame: hips, carve: box, at: [0, -192, 0], half: [260, 247|232, 300]}
      - colour: ribbing  # collar
        height: 2.5
        shapes: [{frame: neckline, add: box, at: [0, 96, 0], half: [100, 100, 120]}]
        ribs: {frame: neck, round: [0, 1, 0], every: 4, slope: 0.2}
      - colour: ribbing  # cuff
        height: 1.5
        shapes: [{frame: leftLowerArm, add: box, at: [352, 0, 0], half: [200, 80, 80]}]
        ribs: {frame: leftLowerArm, round: [1, 0, 0], every: 9, slope: 0.26}
      - colour: ribbing  # waistband
        height: 2.5
        shapes: [{frame: hips, add: box, at: [0, -192, 0], half: [260, 247|232, 300]}]
        ribs: {frame: hips, round: [0, 1, 0], every: 2.6, slope: 0.26}
      - colour: ribbing  # pocket
        height: 2.5
        shapes: [{add: box, at: [94|108, -88, 120], half: [11, 40, 100], round: 2, turn: [0, 0, -18]}]

  shirt:
    finish: cloth
    colour: white
    mesh: {cell: 8, edge: 20, tolerance: 1.6}
    moves_with: body
    frame: chest
    shapes:
      - use: draped_torso
      - use: neck
      - grow: 6.5
    openings:
      hem: 5
      shapes:
        - {frame: hips, add: box, at: [0, -230, 0], half: [300, 252|237, 300]}
        - {frame: neck, add: cone, from: [0, 2|6, 42|40], to: [0, 140, 2], radii: [60|62, 110], pad: 2muscle+5fat}
        # The jacket hides the sides and the back.
        - {add: box, at: [285, 60, 0], half: [200, 500, 300]}
        - {add: box, at: [0, 60, -200], half: [300, 500, 190]}
    detail: top_detail
    folds:
      - {frame: hips, at: [0, 110, 100], radii: [110, 110, 150], along: [0.3, 1, 0], every: 46, slope: 0.22, wander: 1.1}
    panels:
      - colour: white  # neckband
        height: 1.5
        shapes: [{frame: neck, add: cone, from: [0, 2|6, 42|40], to: [0, 140, 2], radii: [69|71, 118], pad: 2muscle+5fat}]
