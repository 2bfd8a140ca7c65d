# To let her watch: --set things.partition.material=glass
format: 1
description: Ada sees the toy in the basket and goes away. Move it to the crate, and she looks in the basket. Ben sees it all.

floor: false
things:
  - {name: floor, prop: floorboards}
  - {name: walls, prop: room}
  - {name: east_garden, prop: garden, at: [3, 0, -1.3]}
  - {name: west_garden, prop: garden, at: [-3, 0, -1.3], yaw: 180}
  - {name: hills, prop: picture_hills, at: [0, 1.62, -3.2]}
  - {name: plant, prop: plant, at: [2.35, 0, -2.75]}
  - {name: west_table, prop: table, at: [-1.5, 0, -2.3]}
  - {name: east_table, prop: table, at: [1.1, 0, -2.3]}
  - {name: basket, prop: basket, rests_on: west_table, at: [-1.5, -2.18]}
  - {name: crate, prop: crate, rests_on: east_table, at: [1.1, -2.16]}
  - {name: toy, prop: ball, mass: 0.06, rests_on: basket}
  - {name: partition, box: [2.6, 2.2, 0.06], at: [-1.5, 1.1, 1.5], colour: "#8fb0a1"}

actors:
  - name: ada
    at: [-1.5, 0, -1.5]
    facing: [-1.5, 0, -3]
    knows: all
    do:
      - watch: {at: toy, seconds: 1.5}
      - walk_to: [-1.1, 0, 2.2]
      - watch: {at: [-0.2, 1, -2.2], seconds: 20}
      - fetch: {what: toy}
  - name: ben
    figure: man
    hair: curls
    skin: 0.75
    clothes: {top: {style: jumper, colour: "#5b6fa8"}}
    at: [-0.2, 0, -2.85]
    facing: [-0.6, 0, 0]
    knows: [toy, west_table, east_table, basket, crate]
    do:
      - wait: 30

user:
  at: [0.6, 0, -0.6]
  facing: [-1.5, 0, -2]
  do:
    - wait: 7
    - fetch: {what: toy, to: crate}
    - walk_to: [2.1, 0, -0.3]
    - watch: {at: ada, seconds: 10}

light:
  sun: {from: [-0.55, 0.75, 0.4], colour: "#fff0d8", brightness: 0.62}
  ambient: {colour: "#fff6ec", brightness: 0.68}
  sky: "#cfe6f5"

camera: {at: [2.45, 2.35, 3.05], facing: [-0.3, 0.7, -0.85], fov: 57}
