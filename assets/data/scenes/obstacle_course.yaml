format: 1
description: Ada goes round, steps over, ducks under, jumps and climbs, by the measures that she sees.

floor: false
things:
  - {name: first_deck, box: [2.6, 1.5, 12], at: [0, -0.75, -4], colour: "#c9b999"}
  - {name: second_deck, box: [2.6, 1.5, 8], at: [0, -0.75, -14.9], colour: "#c9b999"}
  - {name: pond, box: [12, 0.1, 27], at: [0, -1.5, -8.5], colour: "#5b8fa8"}
  - {name: crate, box: [0.8, 0.45, 0.5], at: [0, 0.225, -1.5], colour: "#a9763f"}
  - {name: hurdle, box: [2.6, 0.4, 0.08], at: [0, 0.2, -4], colour: "#c8553d"}
  - {name: beam, box: [2.6, 0.16, 0.16], at: [0, 1.38, -7], colour: "#e0b040"}
  - {name: left_post, box: [0.1, 1.46, 0.1], at: [-1.25, 0.73, -7], colour: "#e0b040"}
  - {name: right_post, box: [0.1, 1.46, 0.1], at: [1.25, 0.73, -7], colour: "#e0b040"}
  - {name: platform, box: [2.6, 0.7, 2.2], at: [0, 0.35, -14.5], colour: "#6f9a8d"}

actors:
  - name: ada
    at: [0, 0, 1]
    do:
      - walk_to: [0, 0, -18]

user:
  at: [0.9, 0, 1.6]
  facing: [0, 0, -5]

light:
  sun: {from: [0.5, 0.8, 0.3], colour: "#fff0d8", brightness: 0.7}
  ambient: {colour: "#fff6ec", brightness: 0.55}
  sky: "#cfe6f5"

camera: {at: [12, 6, 2], facing: [0, 0, -7.5], fov: 50}
