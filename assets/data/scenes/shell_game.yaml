format: 1
description: Ada follows a ball under one of three like cups as they are shuffled. Then shuffle them yourself.

floor: false
things:
  - {name: floor, prop: floorboards}
  - {name: walls, prop: room}
  - {name: east_garden, prop: garden, at: [3, 0, -1.3]}
  - {name: west_garden, prop: garden, at: [-3, 0, -1.3], yaw: 180}
  - {name: hills, prop: picture_hills, at: [0, 1.62, -3.2]}
  - {name: plant, prop: plant, at: [1.9, 0, -2.6]}
  - {name: bookshelf, prop: bookshelf, at: [-1.6, 0, -3.01]}
  - {name: table, prop: table, at: [0, 0, -0.7]}
  - {name: ball, prop: ball, scale: 0.55, mass: 0.02, rests_on: table, at: [0, -0.78]}
  - {name: cup_a, prop: cup, mass: 0.1, looks_like: cup, rests_on: table, at: [-0.17, -0.78]}
  - {name: cup_b, prop: cup, mass: 0.1, looks_like: cup, rests_on: table, at: [0, -0.6]}
  - {name: cup_c, prop: cup, mass: 0.1, looks_like: cup, rests_on: table, at: [0.17, -0.78]}

actors:
  - name: ada
    at: [0, 0, -1.45]
    facing: [0, 0, 0]
    knows: [ball]
    repeat: true
    do:
      - watch: {at: ball, seconds: 12}
      - find: ball

user:
  at: [0, 0, 0.1]
  facing: [0, 0, -1]

timeline:
  - {time: 2, move: cup_b, to: [0, 0.84, -0.78], via: [0, 0.85, -0.68], seconds: 1, ease: true}
  - {time: 3.1, move: cup_b, to: [0, 0.741, -0.78], seconds: 0.7, ease: true}
  - {time: 4.6, move: cup_a, to: [0, 0.741, -0.78], via: [-0.085, 0.741, -0.705], seconds: 0.9, ease: true}
  - {time: 4.6, move: cup_b, to: [-0.17, 0.741, -0.78], via: [-0.085, 0.741, -0.855], seconds: 0.9, ease: true}
  - {time: 5.7, move: cup_a, to: [0.17, 0.741, -0.78], via: [0.085, 0.741, -0.705], seconds: 0.9, ease: true}
  - {time: 5.7, move: cup_c, to: [0, 0.741, -0.78], via: [0.085, 0.741, -0.855], seconds: 0.9, ease: true}
  - {time: 6.8, move: cup_b, to: [0, 0.741, -0.78], via: [-0.085, 0.741, -0.705], seconds: 0.9, ease: true}
  - {time: 6.8, move: cup_c, to: [-0.17, 0.741, -0.78], via: [-0.085, 0.741, -0.855], seconds: 0.9, ease: true}
  - {time: 7.9, move: cup_a, to: [0, 0.741, -0.78], via: [0.085, 0.741, -0.705], seconds: 0.9, ease: true}
  - {time: 7.9, move: cup_b, to: [0.17, 0.741, -0.78], via: [0.085, 0.741, -0.855], seconds: 0.9, ease: true}
  - {time: 9.0, move: cup_b, to: [-0.17, 0.741, -0.78], via: [0, 0.741, -0.66], seconds: 1.1, ease: true}
  - {time: 9.0, move: cup_c, to: [0.17, 0.741, -0.78], via: [0, 0.741, -0.9], seconds: 1.1, ease: true}

light:
  sun: {from: [-0.55, 0.75, 0.4], colour: "#fff0d8", brightness: 0.62}
  ambient: {colour: "#fff6ec", brightness: 0.68}
  sky: "#cfe6f5"

camera: {at: [1.0, 1.42, 0.12], facing: [0.16, 1.16, -1.1], fov: 46}
