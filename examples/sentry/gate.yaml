format: 1
description: Slip past the sentry while her back is turned.
floor: [12, 12]
things:
  - {name: wall, box: [4, 2.2, 0.2], at: [-1.5, 1.1, 1]}
actors:
  - name: ada
    at: [-3, 0, -1]
    facing: [3, 0, -1]
    do:
      - patrol: {from: [0, 0, -1], to: [-3, 0, -1], within: 4}
user:
  at: [-1, 0, 2]
  facing: [2, 0, 2]
  do: [wait: 7, walk_to: [1.5, 0, 1.5], walk_to: [1.5, 0, -1], wait: 5]
