# Bare arms and hands.
groups:
  palm:
    - joint: leftHand
      soft: 4
      shapes:
        # A fan of four cones, from the wrist to the knuckles.
        - {add: cone, from: [8, 0, 6], to: [82, 0, 23], radii: [14.5, 10.3], blend: 16}
        - {add: cone, from: [14, 0, 2], to: [85, 1, 7.5], radii: [12.5, 10.3], blend: 11}
        - {add: cone, from: [14, 0, -2], to: [82, 0.5, -9], radii: [12.5, 10], blend: 11}
        - {add: cone, from: [8, -1, -6], to: [75, -2, -24], radii: [13.5, 9.3], blend: 13}
        - {add: ellipsoid, at: [40, -8, -17], radii: [32, 11, 14], blend: 14}  # heel
        - {add: ellipsoid, at: [80, -6, 0], radii: [16, 7.5, 30], blend: 12}  # pad under the knuckles

  index_finger:
    - joint: leftIndexProximal
      soft: 1.6
      shapes:
        - {add: cone, from: [2, 0, 0], to: leftIndexIntermediate, radii: [9.2, 8.3], blend: 5}
        - {add: ellipsoid, at: [-1, 5.5, 0], radii: [8, 6.5, 6], blend: 4, swells: {with: fist, at: [0, 6, 0], by: [0, 1.5, 0]}}  # knuckle
        - {add: ellipsoid, at: [23, -2, 0], radii: [13, 7.7, 8.4], pad: 0.6fat, blend: 2}  # pad
    - joint: leftIndexIntermediate
      soft: 0.7
      shapes:
        - {add: cone, to: leftIndexDistal, radii: [8.8, 7.3], blend: 1.5}
        - {add: ellipsoid, at: [13, -1.8, 0], radii: [9, 6.9, 7.5], pad: 0.5fat, blend: 2}
    - {joint: leftIndexDistal, soft: 0.7, add: cone, to: [15.5, -0.5, 0], radii: [7.8, 6.8], blend: 1}

  middle_finger:
    - joint: leftMiddleProximal
      soft: 1.6
      shapes:
        - {add: cone, from: [2, 0, 0], to: leftMiddleIntermediate, radii: [9.3, 8.4], blend: 5}
        - {add: ellipsoid, at: [-1, 5.5, 0], radii: [8, 6.6, 6], blend: 4, swells: {with: fist, at: [0, 6, 0], by: [0, 1.5, 0]}}  # knuckle
        - {add: ellipsoid, at: [25, -2, 0], radii: [13, 7.8, 8.5], pad: 0.6fat, blend: 2}  # pad
    - joint: leftMiddleIntermediate
      soft: 0.7
      shapes:
        - {add: cone, to: leftMiddleDistal, radii: [8.9, 7.4], blend: 1.5}
        - {add: ellipsoid, at: [14, -1.8, 0], radii: [9, 7.0, 7.6], pad: 0.5fat, blend: 2}
    - {joint: leftMiddleDistal, soft: 0.7, add: cone, to: [16.8, -0.5, 0], radii: [7.9, 6.8], blend: 1}

  ring_finger:
    - joint: leftRingProximal
      soft: 1.6
      shapes:
        - {add: cone, from: [2, 0, 0], to: leftRingIntermediate, radii: [8.8, 7.9], blend: 5}
        - {add: ellipsoid, at: [-1, 5.5, 0], radii: [8, 6.1, 6], blend: 4, swells: {with: fist, at: [0, 6, 0], by: [0, 1.5, 0]}}  # knuckle
        - {add: ellipsoid, at: [24, -2, 0], radii: [13, 7.3, 8.0], pad: 0.6fat, blend: 2}  # pad
    - joint: leftRingIntermediate
      soft: 0.7
      shapes:
        - {add: cone, to: leftRingDistal, radii: [8.4, 6.9], blend: 1.5}
        - {add: ellipsoid, at: [13, -1.8, 0], radii: [9, 6.5, 7.1], pad: 0.5fat, blend: 2}
    - {joint: leftRingDistal, soft: 0.7, add: cone, to: [15.7, -0.5, 0], radii: [7.5, 6.4], blend: 1}

  little_finger:
    - joint: leftLittleProximal
      soft: 1.6
      shapes:
        - {add: cone, from: [2, 0, 0], to: leftLittleIntermediate, radii: [7.9, 7.0], blend: 5}
        - {add: ellipsoid, at: [-1, 5.5, 0], radii: [8, 5.2, 6], blend: 4, swells: {with: fist, at: [0, 6, 0], by: [0, 1.5, 0]}}  # knuckle
        - {add: ellipsoid, at: [19, -2, 0], radii: [13, 6.4, 7.1], pad: 0.6fat, blend: 2}  # pad
    - joint: leftLittleIntermediate
      soft: 0.7
      shapes:
        - {add: cone, to: leftLittleDistal, radii: [7.5, 6.0], blend: 1.5}
        - {add: ellipsoid, at: [10, -1.8, 0], radii: [9, 5.6, 6.2], pad: 0.5fat, blend: 2}
    - {joint: leftLittleDistal, soft: 0.7, add: cone, to: [12.6, -0.5, 0], radii: [6.8, 5.8], blend: 1}

  thumb:
    - joint: leftThumbMetacarpal
      soft: 5
      shapes:
        - {add: cone, from: [2, -1, 0], to: leftThumbProximal, radii: [14.5, 11.5], blend: 14}
        - {add: ellipsoid, at: [26, -9, 0], radii: [22, 13, 11], blend: 16}  # ball
    - {joint: leftThumbProximal, soft: 2, add: cone, to: leftThumbDistal, radii: [11.3, 10], blend: 2}
    - {joint: leftThumbDistal, soft: 1.5, add: cone, to: [19, 1.5, 0], radii: [10, 8.3]}

  hand:
    - use: palm
    - use: index_finger
    - use: middle_finger
    - use: ring_finger
    - use: little_finger
    - use: thumb

  # Skin inside a sleeve must feel the trunk's pull, as the sleeve does.
  trunk_and_arm:
    - use: torso
    - use: arm
    - use: hand

parts:
  arms:
    finish: skin
    colour: skin
    mesh: {cell: 2, edge: 14, tolerance: 0.5|0.55}
    under: [top]
    moves_with: trunk_and_arm
    shapes: [use: arm, use: hand]
    detail:
      - edge: 9  # elbow
        shapes: [{frame: leftLowerArm, add: ellipsoid, radii: [20, 50, 50]}]
      - edge: 3|3.3  # fingers
        shapes: [{frame: leftHand, add: box, at: [130, 0, 0], half: [60, 30, 70], round: 5}]
    tints:
      - colour: palm
        amount: 0.7
        blur: 9
        shapes: [{frame: leftHand, add: box, at: [90, -26, 0], half: [85, 20, 70], round: 5}]
      - colour: blush  # fingertips
        amount: 0.2
        blur: 25
        shapes: [{frame: leftHand, add: ellipsoid, at: [175, 0, 0], radii: [40, 40, 90]}]
      - colour: blush  # knuckles
        amount: 0.3
        blur: 6
        shapes:
          - {frame: leftIndexProximal, add: ellipsoid, at: [0, 10, 0], radii: [4, 4, 4]}
          - {frame: leftMiddleProximal, add: ellipsoid, at: [0, 10, 0], radii: [4, 4, 4]}
          - {frame: leftRingProximal, add: ellipsoid, at: [0, 10, 0], radii: [4, 4, 4]}
          - {frame: leftLittleProximal, add: ellipsoid, at: [0, 10, 0], radii: [4, 4, 4]}
          - {frame: leftIndexIntermediate, add: ellipsoid, at: [0, 10, 0], radii: [4, 4, 4]}
          - {frame: leftMiddleIntermediate, add: ellipsoid, at: [0, 10, 0], radii: [4, 4, 4]}
          - {frame: leftRingIntermediate, add: ellipsoid, at: [0, 10, 0], radii: [4, 4, 4]}
          - {frame: leftLittleIntermediate, add: ellipsoid, at: [0, 10, 0], radii: [4, 4, 4]}
    folds:
      - {frame: leftIndexIntermediate, at: [0, 8, 0], radii: [6, 6, 7], along: [1, 0, 0], every: 3, slope: 0.13+0.1age}
      - {frame: leftMiddleIntermediate, at: [0, 8, 0], radii: [6, 6, 7], along: [1, 0, 0], every: 3, slope: 0.13+0.1age}
      - {frame: leftRingIntermediate, at: [0, 8, 0], radii: [6, 6, 7], along: [1, 0, 0], every: 3, slope: 0.13+0.1age}
      - {frame: leftLittleIntermediate, at: [0, 8, 0], radii: [6, 6, 7], along: [1, 0, 0], every: 3, slope: 0.13+0.1age}
    panels:
      - colour: nail
        height: 0.35
        shapes:
          - {frame: leftThumbDistal, add: box, at: [17, 9, 0], half: [7, 5.5, 5.8], round: 4.5}
          - {frame: leftIndexDistal, add: box, at: [13.6, 6, 0], half: [6.3, 5, 4.9], round: 4}
          - {frame: leftMiddleDistal, add: box, at: [14.7, 6, 0], half: [6.5, 5, 5], round: 4}
          - {frame: leftRingDistal, add: box, at: [13.7, 6, 0], half: [6.3, 5, 4.7], round: 4}
          - {frame: leftLittleDistal, add: box, at: [11.1, 5, 0], half: [5.3, 5, 4.2], round: 3.5}
