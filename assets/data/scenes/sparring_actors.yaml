format: 1
description: Ada and Ben box two rounds. She is quick and tricky, and he comes straight on.

floor: false
things:
  - {name: gym, prop: gym}

actors:
  - name: ada
    at: [-1, 0, 0]
    facing: [1, 0, 0]
    knows: all
    reaction: 0.17
    hair: ponytail
    clothes: {top: t_shirt, bottom: shorts}
    do:
      - spar: {with: ben, rounds: 2, seconds: 20, aggression: 0.45, feints: 0.45, kicks: 0.15}
  - name: ben
    at: [1, 0, 0]
    facing: [-1, 0, 0]
    knows: all
    figure: man
    height: 1.76
    clothes: {top: t_shirt, bottom: shorts}
    do:
      - spar: {with: ada, rounds: 2, seconds: 20, aggression: 0.6, feints: 0.1, kicks: 0.08}

user:
  at: [0.6, 0, 3.4]
  facing: [0, 0, 0]
  do:
    - watch: {at: ada, seconds: 45}

light:
  sun: {from: [-0.4, 0.85, 0.45], colour: "#fff0d8", brightness: 0.7}
  ambient: {colour: "#f4f8ff", brightness: 0.6}
  sky: "#cfe6f5"
