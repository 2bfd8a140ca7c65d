format: 1
description: Ada searches for a mug that is hidden behind a screen, and brings it to the table.

floor: false
things:
  - {name: floor, prop: floorboards}
  - {name: walls, prop: room}
  - {name: east_garden, prop: garden, at: [3, 0, -1.3]}
  - {name: west_garden, prop: garden, at: [-3, 0, -1.3], yaw: 180}
  - {name: plant, prop: plant, at: [2.3, 0, 0.6]}
  - {name: armchair, prop: armchair, at: [2.2, 0, 2.55], yaw: -135}
  - {name: bookshelf, prop: bookshelf, at: [-1.6, 0, -3.01]}
  - {name: hills, prop: picture_hills, at: [0.6, 1.62, -3.2]}
  - {name: sprig, prop: picture_sprig, at: [2.8, 1.58, 1.4], yaw: -90}
  - {name: rug, prop: rug, at: [0.3, 0, 1.2]}

  - {name: table, prop: table, at: [-1.2, 0, -0.9], yaw: 90}
  - {name: screen, prop: screen, at: [1, 0, -0.9], yaw: -10}
  - {name: stool, prop: stool, at: [1.1, 0, -2]}
  - {name: mug, prop: mug, mass: 0.25, rests_on: stool}

actors:
  - name: ada
    at: [0.6, 0, 1.4]
    facing: [0, 0, -1]
    do:
      - fetch: {what: mug, to: table}

user:
  at: [-1.2, 0, 2.1]
  facing: [0.5, 0, -1]

light:
  sun: {from: [-0.55, 0.75, 0.4], colour: "#fff0d8", brightness: 0.62}
  ambient: {colour: "#fff6ec", brightness: 0.68}
  sky: "#cfe6f5"

camera: {at: [-2.62, 2.1, 0.6], facing: [0.8, 0.75, -0.1], fov: 56}
