format: 1
description: Guests order coffee, chat and take offence. Step up to a circle, or ask Sam for a coffee.

floor: false
things:
  - {name: floor, prop: floorboards, scale: [1.6, 1, 1.25]}
  - {name: walls, prop: cafe_room}
  - {name: counter, prop: counter, at: [-0.9, 0, -2.05]}
  - {name: shelf, prop: counter, at: [-0.9, 0, -3.76], scale: [0.85, 1, 1]}
  - {name: cupboard, prop: sideboard, at: [1.5, 0, -3.77]}
  - {name: machine, prop: coffee_machine, rests_on: cupboard}
  - {name: coffee.1, <<: &coffee {prop: mug, mass: 0.25, rests_on: shelf, yaw: 90}, at: [-2, -3.66]}
  - {name: coffee.2, <<: *coffee, at: [-1.55, -3.66]}
  - {name: coffee.3, <<: *coffee, at: [-1.1, -3.66]}
  - {name: coffee.4, <<: *coffee, at: [-0.65, -3.66]}
  - {name: coffee.5, <<: *coffee, at: [-0.2, -3.66]}
  - {name: coffee.6, <<: *coffee, at: [0.25, -3.66]}
  - {name: sofa, prop: sofa, at: [-3.95, 0, 1.4], yaw: 90}
  - {name: armchair, prop: armchair, at: [3.85, 0, 2.6], yaw: -110}
  - {name: table, prop: table, at: [3.9, 0, 0.4], yaw: 90}
  - {name: rug, prop: rug, at: [-2.6, 0, 1.4], yaw: 90}
  - {name: lamp, prop: floor_lamp, at: [-4.05, 0, 3.4]}
  - {name: plant, prop: plant, at: [3.95, 0, -3.45], scale: 1.2}
  - {name: fern, prop: plant, at: [-4, 0, -0.6], yaw: 70}
  - {name: hills, prop: picture_hills, at: [-4.5, 1.85, 1.4], yaw: 90}
  - {name: arches, prop: picture_arches, at: [4.5, 1.8, 0.9], yaw: -90}
  - {name: sprig, prop: picture_sprig, at: [4.5, 1.8, -0.1], yaw: -90}
  - {name: pendant.1, prop: pendant, at: [-2, 3, -2.05]}
  - {name: pendant.2, prop: pendant, at: [0.2, 3, -2.05]}

actors:
  - name: sam
    at: [-0.9, 0, -2.75]
    facing: [-0.9, 0, 2]
    look: 8
    figure: man
    height: 1.78
    hair: quiff
    clothes: {top: {style: polo, colour: "#f3eee4"}, bottom: {style: trousers, colour: "#2f3338"}}
    knows: [all, coffee.1, coffee.2, coffee.3, coffee.4, coffee.5, coffee.6]
    character: {temperament: cheerful, helpful: 1, sociable: 0.2, likes: {ada: 0.3, ben: 0.3, mei: 0.3, otto: 0}}
    do:
      # Orders need no task: he does what he is asked.
      - loop:
          - tidy: {to: shelf, from: counter}
          - walk_to: [-0.9, 0, -2.75]
          - watch: {at: [-0.9, 1.1, 0], seconds: 1}
          - wait: 7

  - name: ada
    at: [0.2, 0, -0.2]
    facing: [-0.9, 0, -2.7]
    knows: all
    character: {sociable: 0.7, likes: {sam: 0.3, ben: 0.6, mei: 0.5, otto: 0}}
    do: &guest
      - choose:
          needs: {thirst: 200, company: 40, rest: 300}
          among:
            order:
              eases: thirst
              habit: 0.9
              persistence: 1.3
              if: {not: holds}
              do:
                - walk_to: counter
                - ask_for: {what: coffee.1, from: sam}
                - one_of: [walk_to: [-1.5, 0, 1], walk_to: [0.3, 0, 1.6], walk_to: [1.6, 0, 0.4]]
            drink: {if: holds, habit: 0.45, rest: 15, do: [sip]}
            take_it_back: {if: holds, eases: thirst, habit: 1.1, persistence: 1, do: [tidy: counter, walk_to: [1.2, 0, 0]]}
            answer:
              whom: {spoke_to_me: them, not: {any: [is: sam, resents: them, chatted: {who: them, seconds: 15}]}}
              habit: 1.2
              do: [chat: them]
            accept: {whom: {is: user, offers: them, faces_me: them, near: them}, if: {not: holds}, habit: 2.5, rest: 5, do: [receive: {from: them, seconds: 3}]}
            join: {whom: {decides: join, not: {is: sam}}, eases: company, habit: 0.7, persistence: 1.2, do: [chat: them]}
            greet: {whom: {decides: greet}, habit: 0.4, rest: 10, do: [greet: them]}
            help: {whom: {decides: help}, habit: 3, rest: 5, do: [help: them]}
            sit: {eases: rest, habit: 0.6, persistence: 0.5, do: [sit: {seconds: 25}]}
            look_about: {habit: 0.15, rest: 6, do: [look_round: 8]}
  - name: ben
    at: [-1.6, 0, 1.3]
    facing: [0, 0, 1.6]
    figure: man
    height: 1.82
    hair: curls
    skin: 0.75
    clothes: {top: {style: jumper, colour: "#5b6fa8"}}
    knows: all
    character:
      temperament: cheerful
      likes: {sam: 0.4, ada: 0.7, mei: 0.5, otto: 0.2}
      topics: ["You look well today.", "I like you, you know."]
    do: *guest
  - name: mei
    at: [-0.1, 0, 1.7]
    facing: [-1.6, 0, 1.3]
    look: 12
    figure: woman
    height: 1.62
    hair: ponytail
    clothes: {top: {style: jumper, colour: "#c9803f"}, bottom: skirt}
    knows: all
    character: {temperament: timid, sociable: 0.5, likes: {sam: 0.3, ada: 0.5, ben: 0.5, otto: 0}}
    do: *guest
  - name: otto
    at: [2.4, 0, 1]
    facing: [0, 0, 0.5]
    look: 18
    figure: man
    height: 1.76
    age: 60
    build: heavy
    hair: crop
    clothes: {top: jacket, bottom: trousers}
    knows: all
    character:
      temperament: irritable
      sociable: 0.6
      likes: {sam: 0.2, ada: 0.3, ben: 0.2, mei: 0.3}
      topics: ["What nonsense. You are a fool.", "The coffee was better in my day.", "I am sorry. I spoke too sharply."]
    do: *guest

user:
  at: [1.5, 0, 2.9]
  facing: [-0.5, 0, 0]
  do: [wait: 10]

background_noise: 35

light:
  sun: {from: [-0.35, 0.8, 0.55], colour: "#fff0d8", brightness: 0.58}
  ambient: {colour: "#fff4e6", brightness: 0.68}
  sky: "#cfe6f5"
  lamps:
    - {at: [-2, 2.25, -2.05], colour: "#ffdcae", brightness: 0.25}
    - {at: [0.2, 2.25, -2.05], colour: "#ffdcae", brightness: 0.25}
    - {at: [-4.05, 1.45, 3.4], colour: "#ffcf94", brightness: 0.22}

camera: {at: [3.3, 2.1, 3.8], facing: [-0.7, 0.9, -0.6], fov: 48}
