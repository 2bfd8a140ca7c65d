format: 1
description: Each key of things, the timeline and the light.
seed: 3
floor: [8, 8]
things:
  - {name: table, box: [1, 0.7, 1], at: [1, 0.35, 0], yaw: 30, material: wood, real: true}
  - {name: mug, cylinder: [0.04, 0.1], mass: 0.2, rests_on: table, colour: "#aa3322", looks_like: cup}
  - {name: ball, sphere: 0.1, at: [2, 1, 2], mass: 0.1, bounce: 0.7, colour: [0, 0.5, 1]}
  - {name: wedge, model: ../obj/wedge.obj, scale: [1, 2, 1], up: z, at: [-2, 0, 2]}
  - {name: stool, prop: ../prop/stool.yaml, scale: 0.5, at: [-3, 0, 3]}
  - {name: door, box: [0.8, 2, 0.04], at: [-2, 1, -2], hinge: {at: left, axis: y, range: [-90, 90], open: 10, spring: 3}}
  - {name: lid, box: [0.4, 0.4, 0.02], at: [3, 1, -2], hinge: top}
  - {name: drawer, box: [0.4, 0.1, 0.4], at: [3, 0.5, 0], slider: {axis: z, range: [0, 0.3], spring: 2}}
  - {name: bell, box: [0.04, 0.04, 0.01], at: [0, 1, -3], button: {travel: 0.005, axis: [0, 0, 1]}}
  - {name: lift, box: [1, 0.1, 1], at: [3, 0, 3], mover: {path: [[3, 1, 3]], seconds: 4, pause: 1, loop: false}}
timeline:
  - {time: 0.1, move: mug, to: [0, 1, 1], via: [0, 2, 0], yaw: 10, seconds: 0.3, ease: true}
  - {time: 0.5, remove: mug}
  - {time: 0.6, add: mug, at: [0, 1, 0]}
  - {time: 0.2, add: {name: crate, box: [1, 1, 1], at: [-1, 0.5, 0]}}
  - {time: 0.4, resize: crate, by: [0.5, 1, 1]}
  - {on: bell, delay: 1, sound: bell, at: [0, 2, 0], db: 70, seconds: 2, loop: true}
background_noise: 35
record: {rate: 10, joints: true}
light:
  sun: {from: [1, 1, 0], colour: "#fff0d8", brightness: 0.7, size: 10}
  ambient: {brightness: 0.4}
  sky: "#cfe6f5"
  lamps: [{at: [0, 2, 0], brightness: 0.3}]
camera: {at: [0, 2, 4], facing: [0, 1, 0], fov: 50}
