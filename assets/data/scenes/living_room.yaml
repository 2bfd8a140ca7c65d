format: 1
description: Pick something up and hold it out. Ada takes it, and tidies what you leave lying.

floor: false
things:
  - {name: floor, prop: floorboards, at: [-1.25, 0, -1.2]}
  - {name: walls, prop: room, at: [-1.25, 0, -1.2]}
  - {name: east_garden, prop: garden, at: [1.75, 0, -2.5]}
  - {name: west_garden, prop: garden, at: [-4.25, 0, -2.5], yaw: 180}

  - {name: rug, prop: rug, at: [-0.3, 0, -2.6]}
  - {name: sofa, prop: sofa, at: [-0.3, 0, -3.88]}
  - {name: lamp, prop: floor_lamp, at: [1.13, 0, -4]}
  - {name: bookshelf, prop: bookshelf, at: [-2.85, 0, -4.21]}
  - {name: table, prop: table, at: [-1.95, 0, -2]}
  - {name: pendant, prop: pendant, at: [-1.95, 2.7, -2]}
  - {name: screen, prop: screen, at: [-2.3, 0, 0.4], yaw: 135}
  - {name: stool, prop: stool, at: [-3.4, 0, 1.4]}
  - {name: armchair, prop: armchair, at: [0.95, 0, 1.4], yaw: -135}
  - {name: plant, prop: plant, at: [-1.82, 0, -3.98], scale: 1.1}
  - {name: small_plant, prop: plant, at: [1.2, 0, -3.05], yaw: 70, scale: 0.75}
  - {name: hills, prop: picture_hills, at: [-0.3, 1.62, -4.4]}
  - {name: more_hills, prop: picture_hills, at: [0.85, 1.6, 2], yaw: 180, scale: [0.8, 0.8, 1]}
  - {name: sprig, prop: picture_sprig, at: [1.55, 1.58, -0.65], yaw: -90}
  - {name: arches, prop: picture_arches, at: [1.55, 1.58, 0.05], yaw: -90}

  - {name: sideboard, prop: sideboard, at: [1.3, 0, -0.3], yaw: -90}
  - {name: mug, prop: mug, mass: 0.25, rests_on: sideboard, at: [1.2, -0.45], yaw: 30}
  - {name: apple, prop: apple, mass: 0.16, rests_on: sideboard, at: [1.2, -0.12]}
  - {name: ball, prop: ball, mass: 0.06, rests_on: sideboard, at: [1.22, 0.22]}
  - {name: bottle, prop: bottle, mass: 0.3, rests_on: sideboard, at: [1.22, -0.8]}

actors:
  - name: ada
    at: [-0.2, 0, -2.5]
    facing: [0, 0, 0]
    repeat: true
    do:
      - keep_house: {with: user, to: table, home: sideboard}

user:
  at: [0, 0, 0]
  do: [{pick_up: mug}, {offer: ada}]

light:
  sun: {from: [-0.55, 0.75, 0.4], colour: "#fff0d8", brightness: 0.62}
  ambient: {colour: "#fff6ec", brightness: 0.68}
  sky: "#cfe6f5"
  lamps:
    - {at: [1.13, 1.45, -4], colour: "#ffcf94", brightness: 0.22}
    - {at: [-1.95, 1.95, -2], colour: "#ffdcae", brightness: 0.25}

camera: {at: [-1, 1.5, 1.7], facing: [-0.33, 1.12, -1.5], fov: 42}
