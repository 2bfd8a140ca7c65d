format: 1
description: A dozen people stroll, rest, greet those whom they know and stop to talk. Someone falls.

floor: false
things:
  - {name: lawn, prop: lawn}
  - {name: hedge, prop: hedges}
  - {name: fountain, prop: fountain}
  - {name: bench.1, prop: bench, at: [-5.5, 0, -1.5]}
  - {name: bench.2, prop: bench, at: [5.5, 0, -1.5]}
  - {name: bench.3, prop: bench, at: [-1.5, 0, 5.8], yaw: 90}
  - {name: bench.4, prop: bench, at: [1.5, 0, -5.8], yaw: -90}
  - {name: roses, prop: flower_bed, at: [-4.8, 0, -5.6], yaw: 45}
  - {name: dahlias, prop: flower_bed, at: [5.4, 0, -5.6], yaw: -45}
  - {name: asters, prop: flower_bed, at: [-5.6, 0, 5], yaw: -45}
  - {name: peonies, prop: flower_bed, at: [5, 0, 5.6], yaw: 45}
  - {name: tree.1, prop: tree, at: [-8, 0, -7.6]}
  - {name: tree.2, prop: tree, at: [8.2, 0, -8], yaw: 40, scale: 1.15}
  - {name: tree.3, prop: tree, at: [-8.3, 0, 7.5], yaw: 100, scale: 0.95}
  - {name: tree.4, prop: tree, at: [-2.8, 0, -8.6], yaw: 20}

actors:
  - name: ada
    at: [-2.5, 1.5]
    character: {sociable: 0.7, likes: {ben: 0.6, mei: 0.5, june: 0.5, nia: 0.3}}
    <<: &visitor
      knows: all
      do:
        - choose:
            needs: {curiosity: 30, company: 150, rest: 240}
            among:
              help: {whom: {decides: help}, habit: 3, rest: 5, do: [help: them]}
              greet: {whom: {decides: greet}, habit: 0.95, rest: 8, do: [greet: them]}
              answer:
                whom: {spoke_to_me: them, near: them, not: {any: [resents: them, chatted: {who: them, seconds: 15}]}}
                habit: 1.4
                do: [chat: them]
              join: {whom: {decides: join}, eases: company, habit: 0.7, persistence: 1.3, do: [chat: them]}
              sit: {eases: rest, habit: 0.6, persistence: 0.7, do: [sit: {seconds: 40}]}
              stroll:
                eases: curiosity
                habit: 0.6
                do:
                  - one_of:
                      - sequence: [walk_to: fountain, watch: {at: fountain, seconds: 3}]
                      - sequence: [walk_to: roses, watch: {at: roses, seconds: 3}]
                      - sequence: [walk_to: dahlias, watch: {at: dahlias, seconds: 3}]
                      - sequence: [walk_to: asters, watch: {at: asters, seconds: 3}]
                      - sequence: [walk_to: peonies, watch: {at: peonies, seconds: 3}]
                  - wait: 2
  - {name: ben, <<: *visitor, at: [-4.5, 2.2], figure: man, height: 1.82, hair: curls, skin: 0.75,
     character: {temperament: cheerful, likes: {ada: 0.7, theo: 0.5, otto: 0.2}}}
  - {name: mei, <<: *visitor, at: [3, -3.5], look: 12, figure: woman, hair: ponytail,
     character: {temperament: timid, likes: {ada: 0.5, nia: 0.6}}}
  - {name: otto, <<: *visitor, at: [5, 3], look: 18, figure: man, age: 60, build: heavy, hair: crop,
     character: {temperament: irritable, likes: {june: 0.5, ben: 0.1}}}
  - {name: june, <<: *visitor, at: [2.5, 2.6], look: 4, figure: woman, height: 1.58, age: 74, hair: bun, walk_speed: 0.9,
     character: {sociable: 0.8, helpful: 0.8, likes: {otto: 0.5, ada: 0.5, ivo: 0.4}}}
  - {name: theo, <<: *visitor, at: [-7, -1], look: 8, figure: man, build: athletic, style: brisk,
     character: {temperament: bold, likes: {ben: 0.5, kit: 0.6, zoe: 0.4}}}
  - {name: nia, <<: *visitor, at: [4.5, -2.5], look: 3, figure: woman, skin: 0.7, hair: long,
     character: {sociable: 0.7, likes: {mei: 0.6, ada: 0.3, raj: 0.5}}}
  - {name: raj, <<: *visitor, at: [0.5, -6.5], look: 21, figure: man,
     character: {helpful: 0.9, likes: {nia: 0.5, eva: 0.6}}}
  - {name: eva, <<: *visitor, at: [-3, -5], look: 33, figure: woman,
     character: {temperament: cheerful, likes: {raj: 0.6, zoe: 0.5}}}
  - {name: kit, <<: *visitor, at: [-0.5, 7], look: 27, figure: man,
     character: {sociable: 0.3, helpful: 0.2, likes: {theo: 0.6}}}
  - {name: zoe, <<: *visitor, at: [7.5, 0.3], look: 41, figure: woman,
     character: {likes: {eva: 0.5, theo: 0.4}}}
  - {name: ivo, <<: *visitor, at: [-2, -2.8], look: 15, figure: man, age: 78, walk_speed: 0.85,
     character: {sociable: 0.4, likes: {june: 0.5}}}

flocks:
  - {name: pigeons, count: 16, area: [[1.5, 1.8], [7, 8]], height: 5, wariness: 1.1}

user:
  at: [0.5, 0, 5]
  facing: [0, 0, 0]
  do: [wait: 10]

timeline:
  - {time: 50, push: ivo, impulse: [0, 0, 160]}

background_noise: 35

light:
  sun: {from: [-0.45, 0.8, 0.5], colour: "#fff0d8", brightness: 0.68}
  ambient: {colour: "#f4f8ff", brightness: 0.6}
  sky: "#cfe6f5"

camera: {at: [7.5, 4.2, 9.2], facing: [-0.5, 0.4, -0.5], fov: 44}
