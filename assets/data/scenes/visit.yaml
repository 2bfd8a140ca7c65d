format: 1
description: Ada visits a room, which can be yours. She looks round, puts a mug on the table, plays hide-and-seek and sits down.

# Nothing below knows this room: `--room FILE` puts any other in its place.
room:
  outline: [[-2.6, -2.2], [2.6, -2.2], [2.6, 1.2], [1.4, 1.2], [1.4, 2.4], [-2.6, 2.4]]
  height: 2.6
  pieces:
    - {label: couch, box: [2, 0.85, 0.9], at: [1, -1.7]}
    - {label: table, box: [0.8, 0.74, 1.3], at: [-2.1, -0.9]}
    - {label: storage, box: [1.3, 1.15, 0.45], at: [-1.9, 1.1]}
    - {label: plant, box: [0.4, 0.9, 0.4], at: [2.3, -1.9]}
    - {label: window_frame, box: [0.05, 1.2, 1.5], at: [-2.6, 1.55, -0.9]}
    - {label: wall_art, box: [1, 0.7, 0.05], at: [1, 1.6, -2.2]}
    - {label: door_frame, box: [0.9, 2.05, 0.05], at: [0.6, 2.4]}

things:
  - {name: mug, prop: mug, mass: 0.25, rests_on: floor}

actors:
  - name: ada
    do:
      - gesture: {make: wave, at: user}
      - look_round: 11
      - fetch: {what: mug, to: [table, desk, couch, sofa, bed, floor]}
      - walk_to: user
      - hide_and_seek: {with: user, as: seeker}
      - hide_and_seek: {with: user, as: hider, seconds: 25}
      - sit: {on: [couch, sofa, armchair, bed, skip], seconds: 12}

user:
  do:
    - wait: 2
    - gesture: {make: wave, at: ada}
    - hide_and_seek: {with: ada, as: hider, wait: 90}
    - hide_and_seek: {with: ada, as: seeker}

light:
  sun: {from: [-0.55, 0.75, 0.4], colour: "#fff0d8", brightness: 0.62}
  ambient: {colour: "#fff6ec", brightness: 0.68}
