room:
  outline: [[-2, -2], [2, -2], [2, 2], [-2, 2]]
  floor: 0.1
  height: 2.4
  marks: [[0, 0.1, 0], [1, 0.1, 0]]
  pieces:
    - {label: chair, box: [0.5, 0.9, 0.5], at: [1, 1], yaw: 20, seat: 0.45, facing: [0, 0]}
