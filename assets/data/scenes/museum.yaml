format: 1
description: Visitors drift from picture to picture in twos and threes, and some fall in with a tour.

floor: false
things:
  - {name: building, prop: gallery}
  - {name: hills, prop: picture_hills, at: [-8, 1.75, -8], scale: [2.6, 2.6, 1]}
  - {name: arches, prop: picture_arches, at: [-12, 1.7, -2], yaw: 90, scale: [2.6, 2.6, 1]}
  - {name: sprig, prop: picture_sprig, at: [0, 1.7, -8], scale: [2.6, 2.6, 1]}
  - {name: more_hills, prop: picture_hills, at: [8, 1.75, -8], scale: [2, 2.4, 1]}
  - {name: more_arches, prop: picture_arches, at: [4.1, 1.7, 0], yaw: 90, scale: [2.2, 2.2, 1]}
  - {name: poster, prop: picture_sprig, at: [0, 1.7, 3.1], scale: [2, 2, 1]}
  - {name: desk, prop: sideboard, at: [3, 0, 3.4]}
  - {name: sofa, prop: sofa, at: [-5, 0, 7.45], yaw: 180}
  - {name: west_plant, prop: plant, at: [-11.3, 0, 7.3], scale: 1.3}
  - {name: fire_door, box: [0.06, 2.2, 1.2], at: [12.1, 1.1, -1], colour: "#7fa39a"}

crowds:
  - name: visitors
    count: 56
    area: [[-11, -7], [11, 2]]
    inflow: {rate: 0.2, at: [[-16.5, 2], [-13, 6]]}
    visit:
      - {at: [[-10, -6.6], [-6, -5.2]], facing: [-8, -8], stay: [10, 25]}
      - {at: [[-10.6, -3.6], [-9.2, -0.4]], facing: [-12, -2], stay: [10, 25]}
      - {at: [[-2, -6.6], [2, -5.2]], facing: [0, -8], stay: [10, 25]}
      - {at: [[-2.4, -2.8], [2.4, -1.9]], facing: [0, -0.8], stay: [10, 25]}
      - {at: [[6, -6.6], [10, -5.2]], facing: [8, -8], stay: [10, 25]}
      - {at: [[5.5, -1.6], [6.8, 1.4]], facing: [4, 0], stay: [10, 25]}
    order: any
    goal: [[13, 2], [16.5, 6]]
    walk_speed: 0.95
    walk_speed_sd: 0.1
    groups: {size: [1, 3], switching: 0.05}
  - name: tour
    count: 7
    area: [[-6, 4], [-2, 6.5]]
    visit:
      - {at: [[-10.4, -3], [-9.2, -1]], facing: [-12, -2], stay: 12}
      - {at: [[-2, 0.6], [2, 1.8]], facing: [0, -0.8], stay: 12}
      - {at: [[7, -6.4], [9, -5.2]], facing: [8, -8], stay: 12}
      - {at: [[-1.5, 4.6], [1.5, 5.6]], facing: [0, 3], stay: 8}
    inflow: {rate: 0.05, at: [[-16.5, 2], [-13, 6]]}
    goal: [[13, 2], [16.5, 6]]
    walk_speed: 0.9
    groups: {size: 7}

actors:
  - name: ada
    at: [2.9, 0, 1.9]
    facing: [0, 0, -3]
    repeat: true
    do:
      - wait: 20

user:
  at: [-2.8, 0, 1.6]
  facing: [0, 0, -2]
  do: [{wait: 4}, {walk_to: [-2.6, 0, -0.6]}, {wait: 12}]

light:
  sun: {from: [-0.3, 0.9, 0.35], colour: "#fff0d8", brightness: 0.55}
  ambient: {colour: "#fff6ec", brightness: 0.7}
  sky: "#cfe6f5"

camera: {at: [-3.4, 2.3, 2.5], facing: [0.8, 1.1, -4.5], fov: 55}
