format: 1
description: For `composite`. Ada waves to whoever holds the camera, takes a turn round the spot and bows.

actors:
  - name: ada
    at: [0, 0, 0]
    facing: [0, 0, 2]
    do:
      - gesture: {make: wave, at: user}
      - walk_to: [0.8, 0, -0.4]
      - walk_to: [-0.7, 0, -0.6]
      - walk_to: [0, 0, 0]
      - gesture: {make: bow, at: user}

# With nothing to do, the user is the camera.
user: {at: [0, 0, 2], facing: [0, 0, 0]}

light: {sun: {size: 10}}
