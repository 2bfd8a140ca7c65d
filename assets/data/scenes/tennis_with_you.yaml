format: 1
description: Take the racket from the stand behind you, and Ada will serve and rally with you.

floor: false
things:
  - {name: court, prop: court}
  - {name: fence, prop: windbreak, material: cloth}
  - {name: net, prop: net, material: cloth}
  - {name: near_stand, prop: stool, at: [3.5, 0, 3]}
  - {name: far_stand, prop: stool, at: [-1.9, 0, -5.6]}
  - {name: near_racket, prop: racket, mass: 0.26, rests_on: near_stand, at: [3.5, 3.36]}
  - {name: far_racket, prop: racket, mass: 0.26, rests_on: far_stand, at: [-1.54, -5.6], yaw: 90}
  - {name: ball, prop: tennis_ball, mass: 0.045, bounce: 0.75, rests_on: court, at: [1.4, 3.2]}

actors:
  - name: ada
    at: [2.6, 0, 4.6]
    facing: [3, 0, 3]
    hair: ponytail
    clothes: {top: polo, bottom: shorts}
    do:
      - rally: {with: user, ball: ball, racket: near_racket, net: net, seconds: 60}
    repeat: true

user:
  at: [0, 0, -4.2]
  facing: [0, 0, 0]
  do:
    - rally: {with: ada, ball: ball, racket: far_racket, net: net, seconds: 60}

light:
  sun: {from: [-0.45, 0.85, 0.3], colour: "#fff0d8", brightness: 0.7}
  ambient: {colour: "#f4f8ff", brightness: 0.6}
  sky: "#cfe6f5"

camera: {at: [3.2, 2.5, 6.8], facing: [0, 0.6, 1.2], fov: 52}
