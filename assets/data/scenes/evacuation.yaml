format: 1
description: Smoke rises in a full museum. People run as they see it, see others run, or hear the alarm.

floor: false
things:
  - {name: building, prop: gallery}
  - {name: hills, prop: picture_hills, at: [-8, 1.75, -8], scale: [2.6, 2.6, 1]}
  - {name: arches, prop: picture_arches, at: [-12, 1.7, -2], yaw: 90, scale: [2.6, 2.6, 1]}
  - {name: sprig, prop: picture_sprig, at: [0, 1.7, -8], scale: [2.6, 2.6, 1]}
  - {name: more_hills, prop: picture_hills, at: [8, 1.75, -8], scale: [2, 2.4, 1]}
  - {name: more_arches, prop: picture_arches, at: [4.1, 1.7, 0], yaw: 90, scale: [2.2, 2.2, 1]}
  - {name: poster, prop: picture_sprig, at: [0, 1.7, 3.1], scale: [2, 2, 1]}
  - {name: desk, prop: sideboard, at: [3, 0, 3.4]}
  - {name: sofa, prop: sofa, at: [-5, 0, 7.45], yaw: 180}
  - {name: west_plant, prop: plant, at: [-11.3, 0, 7.3], scale: 1.3}

smoke:
  - {at: [-11, -7], time: 6, rate: 5}
timeline:
  - {time: 15, sound: alarm, at: [0, 3.2, 5], db: 90, seconds: 60}

# They stand about until they notice something. Most know only the way that they came in.
crowds:
  - name: visitors
    count: 110
    area: [[-11.5, -7.5], [11.5, 2.5]]
    visit:
      - {at: [[-11, -7], [-5, 2]], facing: [-8, -8], stay: [8, 30]}
      - {at: [[-3.2, -7], [3.2, 2]], facing: [0, -0.8], stay: [8, 30]}
      - {at: [[5, -7], [11, 2]], facing: [8, -8], stay: [8, 30]}
    order: any
    walk_speed: 1.15
    walk_speed_sd: 0.12
    groups: {size: [1, 3]}
    emergency:
      exits: [[[-6, 13], [6, 14.5]], [[15.5, -5], [17, 3]]]
      know_exits: 0.3
      need_help: 0.04
      give_help: 0.4

actors:
  - name: ada
    at: [3.2, 0, 5.4]
    facing: [-8, 0, 4]
    do:
      - follow: {who: user, seconds: 40}

user:
  at: [2.2, 0, 6.2]
  facing: [-8, 0, 4]
  do: [{wait: 30}, {walk_to: [0, 0, 7]}, {walk_to: [0.4, 0, 11]}]

light:
  sun: {from: [-0.3, 0.9, 0.35], colour: "#fff0d8", brightness: 0.55}
  ambient: {colour: "#fff6ec", brightness: 0.7}
  sky: "#cfe6f5"

camera: {at: [-4.6, 2.4, 2.4], facing: [-9.5, 1.1, -4], fov: 58}
