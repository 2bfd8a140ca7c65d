format: 1
description: Wave, bow, beckon, hold up a palm, or point at something. Ada answers what she sees.

floor: false
things:
  - {name: floor, prop: floorboards}
  - {name: walls, prop: room}
  - {name: east_garden, prop: garden, at: [3, 0, -1.3]}
  - {name: west_garden, prop: garden, at: [-3, 0, -1.3], yaw: 180}
  - {name: bookshelf, prop: bookshelf, at: [-1.6, 0, -3.01]}
  - {name: hills, prop: picture_hills, at: [0.6, 1.62, -3.2]}
  - {name: sprig, prop: picture_sprig, at: [2.8, 1.58, 1.4], yaw: -90}
  - {name: plant, prop: plant, at: [2.2, 0, -2.6]}
  - {name: rug, prop: rug, at: [0, 0, 0]}

  - {name: table, prop: table, at: [-1.9, 0, -0.4], yaw: 90}
  - {name: bottle, prop: bottle, mass: 0.3, rests_on: table, at: [-1.7, -0.4]}
  - {name: sideboard, prop: sideboard, at: [2.55, 0, 0.3], yaw: -90}
  - {name: mug, prop: mug, mass: 0.25, rests_on: sideboard, at: [2.45, 0.7], yaw: 30}
  - {name: apple, prop: apple, mass: 0.16, rests_on: sideboard, at: [2.45, -0.1]}

actors:
  - name: ada
    at: [0, 0, -2.4]
    facing: [0, 0, 2.3]

user:
  at: [0, 0, 2.3]
  facing: [0, 0, -2.4]
  do:
    - wait: 0.5
    - gesture: {make: wave, at: ada}
    - wait: 2.5
    - gesture: {make: bow, at: ada}
    - wait: 2
    - gesture: {make: beckon, at: ada, seconds: 2.4}
    - gesture: {make: stop, at: ada}
    - wait: 2
    - gesture: {make: point, at: mug}
    - receive: {from: ada}

light:
  sun: {from: [-0.55, 0.75, 0.4], colour: "#fff0d8", brightness: 0.62}
  ambient: {colour: "#fff6ec", brightness: 0.68}
  sky: "#cfe6f5"

camera: {at: [-2.3, 1.7, 2.9], facing: [0.6, 1, 0.1], fov: 55}
