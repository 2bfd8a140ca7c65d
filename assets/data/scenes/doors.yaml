format: 1
description: Ada finds one door locked, fetches a mug through another, and presses a button to open a gate.

floor: [10, 9]
things:
  # A wall across the place, with two doors in it. She cannot tell by looking that one is locked.
  - {name: west_wall, box: [3.34, 2.3, 0.12], at: [-3.33, 1.15, 0], colour: &plaster "#efe3cf"}
  - {name: middle_wall, box: [1.48, 2.3, 0.12], at: [0, 1.15, 0], colour: *plaster}
  - {name: east_wall, box: [3.34, 2.3, 0.12], at: [3.33, 1.15, 0], colour: *plaster}
  - {name: west_lintel, box: [0.92, 0.24, 0.12], at: [-1.2, 2.18, 0], colour: *plaster}
  - {name: east_lintel, box: [0.92, 0.24, 0.12], at: [1.2, 2.18, 0], colour: *plaster}
  - {name: west_frame, prop: door_frame, at: [-1.2, 0, 0]}
  - {name: east_frame, prop: door_frame, at: [1.2, 0, 0]}
  - {name: locked_door, prop: door, at: [-1.2, 0, 0], material: wood, hinge: {range: 0}}
  - {name: door, prop: door, at: [1.2, 0, 0], material: wood, hinge: {range: 105, spring: 4}}
  - {name: hills, prop: picture_hills, at: [-3, 1.55, 0.06]}

  - {name: sideboard, prop: sideboard, at: [-0.6, 0, -2.8]}
  - {name: mug, prop: mug, mass: 0.25, rests_on: sideboard, at: [-0.4, -2.72]}
  - {name: table, prop: table, at: [-2.2, 0, 2.6]}
  - {name: plant, prop: plant, at: [-4.3, 0, 0.7]}

  # A pen whose gate the button slides open for a while.
  - {name: button, cylinder: [0.03, 0.02], up: z, at: [2.3, 1.15, 0.074], colour: "#c8402f", button: true}
  - {name: button_plate, box: [0.11, 0.11, 0.008], at: [2.3, 1.15, 0.064], colour: "#d6a650"}
  - {name: north_fence, box: [0.08, 1.2, 1.3], at: [3, 0.6, 0.71], colour: &oak "#b97f4e"}
  - {name: south_fence, box: [0.08, 1.2, 2.1], at: [3, 0.6, 3.45], colour: *oak}
  - {name: gate, box: [0.05, 1.15, 1.1], at: [3.08, 0.6, 1.88], colour: "#8fb0a1"}

  # A tray that goes up and down the pen with an apple.
  - {name: trolley, box: [0.5, 0.7, 0.5], at: [4.5, 0.36, 0.6], colour: "#6d7f94", mover: {to: [4.5, 0.36, 3.9], pause: 1}}
  - {name: apple, prop: apple, mass: 0.15, rests_on: trolley}

timeline:
  - {on: button, sound: bell, at: [3, 1.2, 1.9], db: 60}
  - {on: button, move: gate, to: [3.08, 0.6, 3], seconds: 1.5, ease: true}
  - {on: button, delay: 12, move: gate, to: [3.08, 0.6, 1.88], seconds: 2, ease: true}

actors:
  - name: ada
    at: [-1.4, 0, 1.7]
    facing: [0, 0, 0]
    knows: [mug, sideboard, table, button]
    do:
      - fetch: {what: mug, to: table}
      - press: button
      - watch: {at: [3, 0.7, 1.9], seconds: 2}
      - walk_to: [3.6, 0, 1.9]

user:
  at: [0, 0, 3.6]
  facing: [0.5, 0, 0]

light:
  sun: {from: [-0.45, 0.8, 0.5], colour: "#fff0d8", brightness: 0.62}
  ambient: {colour: "#fff6ec", brightness: 0.62}
  sky: "#cfe6f5"

camera: {at: [0.9, 4.6, 6.4], facing: [0.6, 0.6, 0.4], fov: 48}
