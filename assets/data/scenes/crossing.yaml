format: 1
description: Stand where two shopping streets cross, with people coming from all four ways.

floor: false
things:
  - {name: streets, prop: streets, material: brick}
  - {name: stand, prop: stool, at: [3.1, 0, 4.4]}
  - {name: apple, prop: apple, mass: 0.16, rests_on: stand}

# Each crowd starts along its street, and more come round the corner at its end.
crowds:
  - name: northbound
    count: 26
    area: [[-4, -18], [4, 18]]
    inflow: {rate: 0.7, at: [[7, 19.5], [10, 22.5]]}
    goal: [[-10, -22.5], [-7, -19.5]]
    groups: {size: [1, 2]}
  - name: southbound
    count: 26
    area: [[-4, -18], [4, 18]]
    inflow: {rate: 0.7, at: [[7, -22.5], [10, -19.5]]}
    goal: [[-10, 19.5], [-7, 22.5]]
  - name: eastbound
    count: 26
    area: [[-18, -4], [18, 4]]
    inflow: {rate: 0.7, at: [[-22.5, 7], [-19.5, 10]]}
    goal: [[19.5, -10], [22.5, -7]]
  - name: westbound
    count: 26
    area: [[-18, -4], [18, 4]]
    inflow: {rate: 0.7, at: [[19.5, 7], [22.5, 10]]}
    goal: [[-22.5, -10], [-19.5, -7]]
    groups: {size: [1, 3]}
  - name: shoppers
    count: 8
    area: [[-4, 5], [4, 18]]
    inflow: {rate: 0.15, at: [[7, 19.5], [10, 22.5]]}
    visit:
      - {at: [[-3.8, 5.5], [-3.2, 8]], facing: [-20, 6.6], stay: [3, 9]}
      - {at: [[-11, -3.8], [-9, -3.2]], facing: [-10, -20], stay: [3, 9]}
    goal: [[-22.5, -10], [-19.5, -7]]
    walk_speed: 1.1
    groups: {size: [1, 3]}

actors:
  - name: ada
    at: [3.4, 0, 2.2]
    facing: [0, 0, 0]
    repeat: true
    do:
      - wait: 20

user:
  at: [2.3, 0, 3.7]
  facing: [0, 0, 0]
  do: [{wait: 3}, {walk_to: [0.5, 0, 0.5]}, {wait: 12}]

light:
  sun: {from: [0.25, 0.9, 0.4], colour: "#fff0d8", brightness: 0.65}
  ambient: {colour: "#f4f8ff", brightness: 0.66}
  sky: "#cfe6f5"

camera: {at: [2, 3.6, 10], facing: [-0.5, 1, -1], fov: 48}
