# --seed gives another maze.
format: 1
description: Ada finds her way through a maze that she has never seen, to the far corner.
seed: 1

grid: {maze: [5, 5], height: 2.2}
things:
  - {name: stool, prop: stool, at: [13.4, 0, 13.4]}
  - {name: apple, prop: apple, mass: 0.16, rests_on: stool}

actors:
  - name: ada
    at: [1.3, 0, 1.3]
    facing: [13, 0, 13]
    do:
      - walk_to: [12.7, 0, 12.7]
      - fetch: apple

user:
  at: [0.5, 0, 0.5]
  facing: [13, 0, 13]

light:
  sun: {from: [-0.3, 0.9, 0.25], colour: "#fff0d8", brightness: 0.62}
  ambient: {colour: "#fff6ec", brightness: 0.6}
  sky: "#cfe6f5"

camera: {at: [7, 22, 12.5], facing: [7, 0, 7.2], fov: 45}
