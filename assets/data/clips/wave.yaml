format: 1
description: A friendly wave of the right hand. The hand trails the forearm, which trails the shoulder.
keys:
  - time: 0
    rightUpperArm: {bend: 0, tilt: 9, twist: -10}
    rightLowerArm: {bend: 25}
    rightHand: {curl: 0.25}
  - {time: 0.3, rightLowerArm: {bend: 95, twist: -35}, rightHand: {bend: 22, curl: 0.2}}
  - {time: 0.5, rightUpperArm: {bend: 46, tilt: 32, twist: 7}}
  - {time: 0.58, rightLowerArm: {bend: 112, twist: -78}, rightHand: {bend: -10, tilt: 14, curl: 0.04}}
  - {time: 0.76, rightUpperArm: {bend: 52, tilt: 33, twist: 41}}
  - {time: 0.84, rightLowerArm: {bend: 104, twist: -62}, rightHand: {bend: -8, tilt: -22, curl: 0}}
  - {time: 1.0, rightUpperArm: {bend: 50, tilt: 36, twist: 9}}
  - {time: 1.08, rightLowerArm: {bend: 114, twist: -80}, rightHand: {bend: -12, tilt: 14, curl: 0.03}}
  - {time: 1.24, rightUpperArm: {bend: 52, tilt: 33, twist: 40}}
  - {time: 1.32, rightLowerArm: {bend: 105, twist: -62}, rightHand: {bend: -8, tilt: -20, curl: 0}}
  - {time: 1.49, rightUpperArm: {bend: 49, tilt: 35, twist: 11}}
  - {time: 1.57, rightLowerArm: {bend: 113, twist: -78}, rightHand: {bend: -11, tilt: 11, curl: 0.04}}
  - {time: 1.76, rightUpperArm: {bend: 47, tilt: 31, twist: 31}}
  - {time: 1.85, rightLowerArm: {bend: 108, twist: -64}, rightHand: {bend: -6, tilt: -12, curl: 0.05}}
  - {time: 2.25, rightUpperArm: {bend: 14, tilt: 15, twist: 6}, rightHand: {bend: -10, curl: 0.18}}
  - time: 2.75
    rightUpperArm: {bend: 0, tilt: 9, twist: -10}
    rightLowerArm: {bend: 25}
    rightHand: {curl: 0.25}
