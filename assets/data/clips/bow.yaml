format: 1
description: A bow with a hand to the heart. She draws up first; the head goes down last and comes up last.
keys:
  - time: 0
    hips: {}
    spine: {}
    chest: {}
    neck: {}
    head: {}
    leftUpperLeg: &standing {bend: 2, tilt: 1}
    rightUpperLeg: *standing
    leftLowerLeg: &straight {bend: 6}
    rightLowerLeg: *straight
    leftFoot: {twist: 5}
    rightFoot: {twist: 5}
    leftUpperArm: &hanging {bend: -3, tilt: 9, twist: -10}
    rightUpperArm: *hanging
    leftLowerArm: &loose {bend: 21}
    rightLowerArm: *loose
    leftHand: {curl: 0.25}
    rightHand: {curl: 0.25}
  - time: 0.45
    hips: {}
    spine: {bend: -1}
    chest: {bend: -3}
    leftUpperLeg: *standing
    rightUpperLeg: *standing
    leftLowerLeg: *straight
    rightLowerLeg: *straight
    rightUpperArm: {bend: 14, tilt: 14, twist: -35}
    rightLowerArm: {bend: 80}
  - {time: 0.65, neck: {bend: -2}, head: {bend: -6}}
  - time: 0.95
    rightUpperArm: {bend: 28, tilt: 10, twist: -68}
    rightLowerArm: {bend: 116, twist: 8}
    rightHand: {bend: 14, tilt: 6, curl: [0.3, 0.04, 0.06, 0.1, 0.14]}
  - time: 1.45
    hips: {bend: 27}
    spine: {bend: 8}
    chest: {bend: 6}
    leftUpperLeg: &bowing {bend: 36, tilt: 1}
    rightUpperLeg: *bowing
    leftLowerLeg: &eased {bend: 9}
    rightLowerLeg: *eased
    leftUpperArm: {bend: 16, tilt: 10, twist: -14}
    leftLowerArm: {bend: 17}
  - {time: 1.65, neck: {bend: 7}, head: {bend: 9, tilt: -2}}
  - time: 1.9
    hips: {bend: 28}
    spine: {bend: 9}
    chest: {bend: 7}
    leftUpperLeg: {bend: 37, tilt: 1}
    rightUpperLeg: {bend: 37, tilt: 1}
    leftLowerLeg: *eased
    rightLowerLeg: *eased
    leftUpperArm: {bend: 20, tilt: 10, twist: -14}
  - {time: 2.25, neck: {bend: 7}, head: {bend: 10, tilt: -2}}
  - time: 2.5
    rightUpperArm: {bend: 26, tilt: 10, twist: -66}
    rightLowerArm: {bend: 114, twist: 8}
    rightHand: {bend: 14, tilt: 6, curl: [0.3, 0.04, 0.06, 0.1, 0.14]}
  - time: 2.9
    hips: {}
    spine: {bend: -1}
    chest: {bend: -1}
    leftUpperLeg: *standing
    rightUpperLeg: *standing
    leftLowerLeg: *straight
    rightLowerLeg: *straight
    leftUpperArm: {bend: -5, tilt: 9, twist: -10}
  - {time: 3.1, neck: {}, head: {bend: -1, tilt: 2}}
  - time: 3.35
    spine: {}
    chest: {}
    head: {}
    leftUpperArm: *hanging
    rightUpperArm: *hanging
    leftLowerArm: *loose
    rightLowerArm: *loose
    rightHand: {curl: 0.25}
