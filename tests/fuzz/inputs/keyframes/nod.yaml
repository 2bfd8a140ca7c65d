format: 1
keys:
  - {time: 0, head: {bend: 0}, rightHand: {curl: 0.25}}
  - {time: 0.1, head: {bend: 20, tilt: 3, twist: -5}, leftUpperLeg: {bend: 10}}
  - {time: 0.2, head: {bend: 0}}
