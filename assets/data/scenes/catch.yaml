format: 1
description: Ada and Ben play catch and then kick a football. Toss Cleo the ball beside you.

floor: false
things:
  - {name: court, prop: court}
  - {name: fence, prop: windbreak, material: cloth}
  - {name: their_stand, prop: stool, at: [-1.9, 0, -1.7]}
  - {name: your_stand, prop: stool, at: [2.5, 0, 3.1]}
  - {name: red_ball, sphere: 0.08, colour: "#d8554a", mass: 0.2, rests_on: their_stand, at: [-1.9, -1.7]}
  - {name: ball, prop: ball, mass: 0.08, rests_on: your_stand, at: [2.5, 3.1]}
  - {name: football, prop: football, mass: 0.43, rests_on: court, at: [-0.6, -2.6]}

actors:
  - name: ada
    at: [-1.6, 0, -1]
    facing: [-1.9, 0, -1.7]
    hair: ponytail
    clothes: {top: polo, bottom: shorts}
    do:
      - play_catch: {with: ben, ball: red_ball, seconds: 25}
      - kick: {what: football, to: ben}
  - name: ben
    figure: man
    at: [1.6, 0, -1]
    facing: [-1.6, 0, -1]
    do:
      - play_catch: {with: ada, ball: red_ball, seconds: 25}
      - watch: {at: football, seconds: 10}
  - name: cleo
    at: [-1, 0, 3.5]
    facing: [2, 0, 3.6]
    do:
      - play_catch: {with: user, ball: ball, seconds: 30}
    repeat: true

user:
  at: [2.2, 0, 3.7]
  facing: [-1, 0, 3.5]
  do:
    - play_catch: {with: cleo, ball: ball, seconds: 30}

light:
  sun: {from: [-0.45, 0.85, 0.3], colour: "#fff0d8", brightness: 0.7}
  ambient: {colour: "#f4f8ff", brightness: 0.6}
  sky: "#cfe6f5"

camera: {at: [0.6, 2, 6.6], facing: [0.2, 0.9, 1], fov: 48}
