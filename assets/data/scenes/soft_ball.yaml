format: 1
description: Ada picks up a foam ball and squeezes it. Two more lie on the table for you.

floor: false
things:
  - {name: floor, prop: floorboards}
  - {name: walls, prop: room}
  - {name: east_garden, prop: garden, at: [3, 0, -1.3]}
  - {name: west_garden, prop: garden, at: [-3, 0, -1.3], yaw: 180}
  - {name: bookshelf, prop: bookshelf, at: [-1.6, 0, -3.01]}
  - {name: hills, prop: picture_hills, at: [0.6, 1.62, -3.2]}
  - {name: table, prop: table, at: [0, 0, 0]}

  - {name: ball, prop: ball, soft: 30000, mass: 0.04, at: [0, -0.2], rests_on: table}
  - {name: sponge, sphere: 0.04, colour: "#4f9fd8", soft: 15000, mass: 0.02, at: [0.2, 0.2], rests_on: table}
  - name: rubber
    sphere: 0.032
    colour: "#d8554a"
    soft: {modulus: 600000, poisson: 0.48}
    mass: 0.14
    at: [-0.2, 0.2]
    rests_on: table

actors:
  - name: ada
    at: [0, 0, -1.4]
    facing: [0, 0, 0]
    do:
      - squeeze: ball
      - fetch: {what: ball, to: table}

user:
  at: [0, 0, 0.8]
  facing: [0, 0, -1]

light:
  sun: {from: [-0.55, 0.75, 0.4], colour: "#fff0d8", brightness: 0.62}
  ambient: {colour: "#fff6ec", brightness: 0.68}
  sky: "#cfe6f5"

camera: {at: [-0.9, 1.4, 0.7], facing: [0, 1.1, -0.4], fov: 50}
