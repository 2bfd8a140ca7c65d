# Ankle boots with an elastic side.
made_of: [feet]

colours:
  elastic: {colour: shoes, times: [0.35, 0.35, 0.35]}

parts:
  shoes:
    finish: leather
    colour: shoes
    mesh: {cell: 4.5, edge: 16, tolerance: 1.8}
    moves_with: shod_leg
    under: [bottom]
    frame: sole
    shapes:
      - use: last
      - {frame: leftLowerLeg, add: cone, from: [8, -390, -25], to: [7, -320, -21], radii: [33|36+2fat, 35|39+4fat], blend: 4}
    openings: {hem: 6, shapes: [{frame: leftFoot, add: box, at: [0, 165, 0], half: [200, 100, 200]}]}
    detail:
      - edge: 10
        shapes: [{add: box, at: [0, 0, 50], half: [100, 8, 200]}]
    panels:
      - colour: elastic
        height: 0.4
        shapes: [{add: cone, from: [-60, 110, 0], to: [60, 110, 0], radii: [15, 15]}, {add: box, at: [0, 150, 0], half: [60, 40, 15]}]
      - {height: 0.8, shapes: [{add: ellipsoid, at: [0, 20, 182], radii: [70, 70, 60]}]}  # toe cap
      - colour: leather  # sole and heel
        height: 2.5
        shapes: [{add: box, half: [200, 13, 300]}, {add: box, at: [0, 0, -40], half: [200, 26, 52]}]
