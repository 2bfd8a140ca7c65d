format: 1
description: A little of everything that a run folder holds.
seed: 7
floor: [10, 10]
things:
  - name: stand
    box: [0.25, 0.95, 0.25]
    at: [0.3, 0.475, 0.5]
  - {name: ball, sphere: 0.04, soft: 15000, mass: 0.02, rests_on: stand}
  - name: wedge
    model: /srv/lab/wedge.obj
    mass: 1
    at: [-1, 1, -1]
  - name: crate
    box: [0.4, 0.4, 0.4]
    mass: 2
    at: [-2, 0.2, 0]
  - name: block
    box: [0.4, 0.4, 0.4]
    mass: 2
    at: [2, 0.2, 0]
actors:
  - name: ada
    at: [0, 0, -2]
    facing: [0, 0, 0]
    do:
      - walk_to: [0, 0, -1]
user:
  at: [0, 0, 1]
  facing: [0, 0, 0]
crowds:
  - name: far
    count: 3
    area:
      - [-4.5, -4.5]
      - [-3, -3]
    goal:
      - [3, -4.5]
      - [4.5, -3]
  - name: near
    count: 1
    detail: full
    area:
      - [3, -2]
      - [4, -1]
    goal:
      - [3, 3]
      - [4.5, 4.5]
flocks:
  - name: pigeons
    count: 2
    area:
      - [-4, 2]
      - [-3, 3]
smoke:
  - at: [-4, 0]
    time: 0
    rate: 4
timeline:
  - {time: 0.2, remove: crate}
  - {time: 0.3, resize: block, by: 0.5}
record: {rate: 5, joints: true}
version: 0.1.0
files:
  - {path: /srv/lab/wedge.obj, hash: fnv1a64:95fc7767622656c5}
