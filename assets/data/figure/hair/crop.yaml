# Clipped short, a little longer on top, and fading out at the sides.
parts:
  hair:
    finish: cloth
    colour: hair
    mesh: {cell: 3, edge: 4.5, tolerance: 2}
    joint: head
    soft: 7
    frame: face
    shapes:
      - use: close_cap
      - grow: -1
      - {add: ellipsoid, at: [0, 66, 4], radii: [62, 46, 76], blend: 10}
    openings: {hem: 3, shapes: [use: hairline]}
    tufts: {size: 8, height: 1.3}
    tints:
      - {colour: skin, amount: 0.3, blur: 7, shapes: [use: hairline]}
      - {colour: skin, amount: 0.22, blur: 30, shapes: [{add: box, at: [0, -100, 0], half: [200, 110, 200], turn: [-15, 0, 0]}]}
