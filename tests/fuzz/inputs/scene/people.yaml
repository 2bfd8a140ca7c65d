things:
  - {name: mug, box: [0.08, 0.1, 0.08], at: [1, 0.05, -1], mass: 0.2}
passers_by:
  - {name: guest, height: 1.8, path: [[0, 3, 3], [4, -3, 3]]}
actors:
  - name: ada
    at: [0, 0, 0]
    facing: [0, -1]
    figure: woman
    height: 1.65
    build: {fat: 0.2, muscle: -0.1}
    age: 40
    skin: 0.5
    hair: {style: bun, colour: "#332211"}
    clothes: {top: {style: polo}, bottom: {style: skirt}, shoes: {style: boots}}
    walk_speed: 1.2
    style: {tired: 0.5}
    reaction: 0.1
    knows: [mug]
    senses:
      vision: {fov: 100, size: [32, 24], range: 10, rate: 10, fovea: true, noise: 0.01, miss_rate: 0.1}
      hearing: {threshold: 20, bearing_error: 1}
    memory: {megabytes: 8, forget: 60}
    gestures: {taught: ../gestures/circle.yaml, answers: {circle: come}}
    voice: {name: slt, pitch: 1.1, pace: 0.9, timbre: 1}
    character: {temperament: timid, half_lives: {fear: 4}, standards: {manners: 0.2}, likes: {mug: 0.5}, owns: mug}
    do:
      - walk_to: [1, 0, 0]
      - fetch: {what: [cup, mug], to: user}
  - {name: ben, at: [-2, 0], look: 7, build: slim, style: brisk, voice: rms, do: [{say: Hello.}, sip]}
user:
  at: [0, 0, 2]
  play_area: [2, 2]
  tracking: {noise: 0.01, delay: 0.05, dropouts: 0.1, body: false}
  do: [{pick_up: mug}, {offer: ada}]
timeline:
  - {time: 0.3, push: ben, part: head, impulse: [5, 0, 0]}
