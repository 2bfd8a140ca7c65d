# A full head of tight curls.
parts:
  hair:
    finish: hair
    colour: hair
    mesh: {cell: 3.5, edge: 5, tolerance: 2}
    joint: head
    soft: 7
    frame: face
    shapes:
      - use: close_cap
      - {add: ellipsoid, at: [0, 34|58, -26|-6], radii: [106|74, 88|54, 104|90], blend: 12}
    openings: {hem: 4, shapes: [use: hairline]}
    tufts: {size: 19|15, height: 9|7}
    swings:
      - {from: [0, 20, -10], to: [0, 130, -20], period: 0.2, reach: 5, width: 200}
