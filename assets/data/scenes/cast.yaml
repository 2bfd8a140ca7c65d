format: 1
description: Seven built-in humans, who differ in build, age, face, hair and clothes.

floor: false
things:
  - {name: floor, box: [16, 0.1, 14], at: [0, -0.05, 4], colour: "#cfc8bf"}
  - {name: wall, box: [16, 4, 0.1], at: [0, 2, -2.2], colour: "#dfe9f0"}

actors:
  - name: june
    <<: &standing {facing: [0, 0, 2.6], do: [wait: 3]}
    at: [-2.1, 0]
    look: 4
    height: 1.58
    figure: woman
    age: 74
    build: {fat: 0.7}
    skin: 0.15
    hair: bun
    clothes: {top: jumper, bottom: skirt, shoes: boots}
  - name: theo
    <<: *standing
    at: [-1.4, 0]
    look: 8
    height: 1.84
    figure: man
    age: 27
    build: athletic
    hair: curls
    clothes: {top: t_shirt, bottom: shorts}
  - name: mei
    <<: *standing
    at: [-0.7, 0]
    look: 12
    figure: woman
    age: 22
    build: slim
    hair: ponytail
    clothes: {top: t_shirt, bottom: shorts}
  - {name: ada, <<: *standing, at: [0, 0]}
  - {name: ben, <<: *standing, at: [0.7, 0], figure: man, height: 1.8}
  - name: nia
    <<: *standing
    at: [1.4, 0]
    look: 3
    height: 1.7
    skin: 0.7
    figure: woman
    age: 33
    hair: long
    clothes: {top: jumper, bottom: skirt}
  - name: otto
    <<: *standing
    at: [2.1, 0]
    look: 18
    figure: man
    age: 60
    build: heavy
    hair: crop
    clothes: {top: jacket, bottom: trousers}

user: {at: [0, 4]}

light:
  sun: {from: [-0.5, 0.8, 0.55], colour: "#fff0d8", brightness: 0.55}
  ambient: {colour: "#fffaf5", brightness: 0.74}
  sky: "#dfe9f0"

camera: {at: [0, 1.3, 3.6], facing: [0, 0.95, 0], fov: 44}
