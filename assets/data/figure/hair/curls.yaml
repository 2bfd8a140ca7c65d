# A full head of tight curls.
parts:
  hair:
    finish: hair
    colour: hair
    mesh: {cell: 3.5, edge: 4.6, tolerance: 2}
    joint: head
    soft: 7
    frame: face
    shapes:
      - use: close_cap
      - {add: ellipsoid, at: [0, 34|58, -22|-6], radii: [98|74+9|2wave, 92|54+7|4wave, 102|90+6|1wave], blend: 12}
    openings: {hem: 4, shapes: [use: hairline]}
    tufts: {size: 19|15, height: 9|7}
    swings:
      - {from: [0, 20, -10], to: [0, 130, -20], period: 0.2, reach: 5, width: 200}
