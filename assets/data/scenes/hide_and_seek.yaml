format: 1
description: Hide while Ada faces the wall. She searches what she has not seen and follows noises. Then it is her turn to hide.

floor: false
things:
  - {name: floor, box: [13, 0.2, 11], at: [0, -0.1, 0], colour: "#d2a471", material: brick}
  - {name: north_wall, box: [13, 2.4, 0.2], at: [0, 1.2, -5.4], colour: &wall "#e6d2b4"}
  - {name: south_wall, box: [13, 2.4, 0.2], at: [0, 1.2, 5.4], colour: *wall}
  - {name: west_wall, box: [0.2, 2.4, 10.6], at: [-6.4, 1.2, 0], colour: *wall}
  - {name: east_wall, box: [0.2, 2.4, 10.6], at: [6.4, 1.2, 0], colour: *wall}
  - {name: west_nook, box: [3.4, 2.2, 0.15], at: [-4.6, 1.1, -2.2], colour: &nook "#8fb0a1"}
  - {name: east_nook, box: [0.15, 2.2, 3.4], at: [3.2, 1.1, -3.6], colour: *nook}
  - {name: south_nook, box: [2.8, 2.2, 0.15], at: [4.9, 1.1, 2], colour: *nook}
  - {name: pillar, cylinder: [0.55, 2.4], at: [-0.6, 1.2, -2.4], colour: "#cf9679"}
  - {name: screen, prop: screen, at: [-3.9, 0, 2.2], yaw: 120}
  - {name: sofa, prop: sofa, at: [1.2, 0, -0.3], yaw: -20}
  - {name: rug, prop: rug, at: [0.8, 0, 0.9], yaw: -20}
  - {name: plant, prop: plant, at: [-5.7, 0, 4.7]}
  - {name: bookshelf, prop: bookshelf, at: [1, 0, -5.11]}

actors:
  - name: ada
    at: [0, 0, 4.6]
    facing: [0, 0, 6]
    do:
      - watch: {at: [0, 1.3, 5.3], seconds: 12}
      - find: user
      - walk_to: user
      - wait: 2
      - hide: {from: user, seconds: 15}

user:
  at: [-1, 0, 3]
  facing: [0, 0, -3]
  do:
    - walk_to: [-5, 0, -3.6]
    - wait: 8
    - walk_to: [-5.6, 0, -4.4]

light:
  sun: {from: [-0.55, 0.75, 0.4], colour: "#fff0d8", brightness: 0.62}
  ambient: {colour: "#fff6ec", brightness: 0.68}
  sky: "#cfe6f5"

camera: {at: [1.3, 13.5, 8.2], facing: [1.3, 0, 0.15], fov: 45}
