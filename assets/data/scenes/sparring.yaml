format: 1
description: Bow to Ada or raise your guard, and she will box three rounds with you.

floor: false
things:
  - {name: gym, prop: gym}

actors:
  - name: ada
    at: [0, 0, -1.6]
    facing: [0, 0, 0]
    knows: all
    hair: ponytail
    clothes: {top: t_shirt, bottom: shorts}
    do:
      - spar: {with: user, rounds: 3, seconds: 30}
    repeat: true

user:
  at: [0, 0, 0]
  facing: [0, 0, -1]
  play_area: [2.6, 2.6]
  do:
    - spar: {with: ada, rounds: 3, seconds: 30}

light:
  sun: {from: [-0.4, 0.85, 0.45], colour: "#fff0d8", brightness: 0.7}
  ambient: {colour: "#f4f8ff", brightness: 0.6}
  sky: "#cfe6f5"

camera: {at: [0.9, 1.55, 2.5], facing: [0, 1.3, -0.3], fov: 62}
