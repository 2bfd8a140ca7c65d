# --seed gives another maze.
format: 1
description: Ada finds her way through a maze that she has never seen, to the far corner.
seed: 8

grid: {maze: [6, 6], height: 2.2}
things:
  - {name: stool, prop: stool, at: [16.4, 0, 16.4]}
  - {name: apple, prop: apple, mass: 0.16, rests_on: stool}

actors:
  - name: ada
    at: [1.3, 0, 1.3]
    facing: [13, 0, 13]
    do:
      - walk_to: [15.7, 0, 15.7]
      - fetch: apple

user:
  at: [0.5, 0, 0.5]
  facing: [13, 0, 13]

light:
  sun: {from: [-0.3, 0.9, 0.25], colour: "#fff0d8", brightness: 0.62}
  ambient: {colour: "#fff6ec", brightness: 0.6}
  sky: "#cfe6f5"

camera: {at: [8.5, 26, 15], facing: [8.5, 0, 8.7], fov: 45}
