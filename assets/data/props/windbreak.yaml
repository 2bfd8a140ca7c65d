# A canvas fence, 1.8 m high, round ground of 9 by 14 m. Give it `material: cloth`, to stop a ball.
format: 1
materials:
  canvas: {colour: "#4c8570", pattern: cloth, roughness: 1}
  post: {colour: "#f4efe4", roughness: 0.5}
parts:
  - {box: [9.2, 1.8, 0.1], at: [0, 0.9, 7.05], mirror: [z], material: canvas}
  - {box: [0.1, 1.8, 14], at: [4.55, 0.9, 0], mirror: [x], material: canvas}
  - {box: [9.3, 0.05, 0.14], at: [0, 1.825, 7.05], mirror: [z], material: post}
  - {box: [0.14, 0.05, 14], at: [4.55, 1.825, 0], mirror: [x], material: post}
