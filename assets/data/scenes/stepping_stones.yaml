format: 1
description: Ada picks her way over a river, by stones that she has never seen.

floor: false
things:
  - {name: near_bank, box: [8, 1.6, 4], at: [0, -0.8, 2], colour: "#8fa870"}
  - {name: far_bank, box: [8, 1.6, 4], at: [0, -0.8, -8.6], colour: "#8fa870"}
  - {name: river, box: [8, 0.2, 6.6], at: [0, -1.3, -3.3], colour: "#5b8fa8"}
  - &stone {name: stone1, cylinder: [0.24, 1.4], at: [0.2, -0.7, -0.5], colour: "#a9a49a"}
  - {<<: *stone, name: stone2, cylinder: [0.19, 1.4], at: [-0.15, -0.66, -1.1]}
  - {<<: *stone, name: stone3, cylinder: [0.22, 1.4], at: [0.15, -0.72, -1.75]}
  - {<<: *stone, name: stone4, cylinder: [0.18, 1.4], at: [0.65, -0.65, -2.25]}
  - {<<: *stone, name: stone5, cylinder: [0.33, 1.4], at: [0.75, -0.68, -3]}
  - {<<: *stone, name: stone6, cylinder: [0.33, 1.4], at: [0.6, -0.72, -4.5]}
  - {<<: *stone, name: stone7, cylinder: [0.2, 1.4], at: [0.15, -0.67, -5.3]}
  - {<<: *stone, name: stone8, cylinder: [0.23, 1.4], at: [0.3, -0.7, -6]}
  # These lead nowhere.
  - {<<: *stone, name: stone9, cylinder: [0.21, 1.4], at: [-0.8, -0.7, -1.6]}
  - {<<: *stone, name: stone10, cylinder: [0.18, 1.4], at: [-1.3, -0.74, -2.2]}
  - {<<: *stone, name: stone11, cylinder: [0.25, 1.4], at: [2.4, -0.7, -5.2]}
  - {name: stool, prop: stool, at: [-0.8, 0, -9]}
  - {name: apple, prop: apple, mass: 0.16, rests_on: stool}

actors:
  - name: ada
    at: [-0.5, 0, 2.4]
    do:
      - walk_to: [0, 0, -8.2]
      - fetch: apple

user:
  at: [2.4, 0, 1.2]
  facing: [0, 0, -3]

light:
  sun: {from: [0.5, 0.8, 0.3], colour: "#fff0d8", brightness: 0.7}
  ambient: {colour: "#fff6ec", brightness: 0.55}
  sky: "#cfe6f5"

camera: {at: [8, 4.5, 1.5], facing: [0, 0, -3], fov: 50}
