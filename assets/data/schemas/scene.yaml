# What `umwelt schema` makes scene.schema.json of. It is JSON Schema, with these short forms:
#   about: TEXT       a description              number: [LOW, HIGH]   whole: [LOW, HIGH]
#   keys: {...}       a map with no other keys   each: SCHEMA          a map with keys of any name
#   list: SCHEMA      an array                   size: [FEWEST, MOST]  of that array
#   ref: NAME         a definition, here or among those that sim/schema/ takes from the program
title: Umwelt scene
about: A world, the people in it and what happens. Metres, seconds, kilograms and degrees; +Y is up.
keys:
  format: {const: 1, about: The version of this kind of file.}
  description: {ref: text, about: One line about the scene.}
  seed: {ref: seed, about: Of all that is random; --seed replaces it.}
  floor:
    about: "Its size along x and z, centred, with its top at y = 0; or false. By default [20, 20]."
    anyOf: [{type: boolean}, {list: {number: [0.1, 500]}, size: [2, 2]}]
  grid:
    about: Walls from a map or a made-up maze, with their own floor.
    keys:
      map: {ref: path, about: A Moving AI .map file.}
      maze: {list: {whole: [1, 341]}, size: [2, 2], about: Rooms along x and along z.}
      cell: {number: [0.05, 100], default: 1, about: The side of a cell.}
      height: {number: [0.01, 100], default: 2.4, about: Of the walls.}
      colour: {ref: colour, about: Of the walls.}
  room:
    about: "A real room, with its own floor: a capture, a scan, another scene's, or written out."
    anyOf: [{ref: path}, {ref: room}]
  things: {list: {ref: thing}, about: Each is static unless it has a mass.}
  actors: {list: {ref: actor}, maxItems: 1000, about: People who know only what they sense.}
  user: {ref: user, about: "Live in a headset or a window; otherwise a stand-in, or a file of motion."}
  passers_by:
    about: Real people, whom actors see and avoid, and who in mixed reality only hide things.
    maxItems: 100
    list:
      required: [name, path]
      keys:
        name: {ref: new_name}
        height: {number: [1.2, 2.1], default: 1.75, about: From sole to crown.}
        path: {list: {ref: point}, minItems: 1, about: "Each [time, x, z], in the order of time."}
  crowds: {list: {ref: crowd}, maxItems: 200, about: "Many people, cheaply."}
  smoke:
    about: Sources of smoke, which spreads and hides.
    maxItems: 100
    list:
      required: [at]
      keys:
        at: {ref: ground_point, about: Where it rises.}
        time: {ref: seconds, about: When it starts.}
        seconds: {ref: seconds, about: For how long; by default for ever.}
        rate: {number: [0, 1000], default: 4, about: How much it gives off.}
  flocks:
    about: Birds, which take fright at what they sense.
    maxItems: 50
    list:
      required: [name, count, area]
      keys:
        name: {ref: new_name}
        count: {whole: [1, 500], about: How many birds.}
        area: {ref: area, about: They start on level surfaces in it.}
        species: {enum: [pigeon, sparrow, gull], about: "Size, colours and wing beat."}
        height: {number: [1.5, 50], default: 6, about: How high they fly.}
        wariness: {number: [0.3, 8], default: 2, about: How near they let someone come.}
  networks: {each: {ref: network}, about: "Decision networks by name, for the condition `decides`."}
  timeline:
    about: What happens at a time, or at the press of a button.
    list: {anyOf: [{ref: sound_cue}, {ref: change}]}
  background_noise: {ref: level, default: 30, about: Actors hear nothing quieter.}
  record:
    about: What goes in the run folder's tables.
    keys:
      rate: {number: [0.1, 90], default: 30, about: Rows a second.}
      joints: {type: boolean, default: false, about: Whether each joint has a row too.}
  light:
    about: A brightness of 1 lights a white surface that faces it to white.
    keys:
      sun:
        about: It casts the shadows.
        keys:
          from: {ref: point, about: The direction toward it.}
          size: {number: [0, 60], default: 20, about: In degrees. It blurs shadows on real things.}
          <<: &glow
            colour: {ref: colour}
            brightness: {number: [0, 100], about: "Under 0.25, light also shortens sight."}
      ambient: {keys: *glow, about: Light from all round.}
      sky: {ref: colour, about: What is seen where there is nothing.}
      lamps:
        about: Each is as bright as given at one metre.
        maxItems: 8
        list: {required: [at], keys: {at: {ref: point}, <<: *glow}}
  camera:
    about: Where --shot and --video are taken from.
    required: [at, facing]
    keys:
      at: {ref: point}
      facing: {ref: point, about: A point to look at.}
      fov: {number: [1, 150], default: 45, about: Degrees from top to bottom.}
  version: {ref: text, about: "In a run's scene.yaml, the program's version."}
  files: {type: [array, "null"], about: "In a run's scene.yaml, the path and hash of each file used."}

definitions:
  text: {type: [string, number], about: Any text.}
  path: {type: string, about: "A file, relative to this one."}
  new_name: {type: [string, number], pattern: "^[^/]+$", about: "Unique, and not user, all or them."}
  name:
    about: A thing or a person; or a list, of which the first that the scene has is taken.
    anyOf: [{type: [string, number]}, {list: {type: string}, minItems: 1}]
  seed: {type: integer, minimum: 0, about: Any whole number.}
  seconds: {number: [0, 86400], about: In seconds.}
  share: {number: [0, 1], about: From 0 to 1.}
  level: {number: [0, 160], about: In decibels.}
  yaw: {number: [-3600, 3600], about: "Degrees about +Y, counter-clockwise from above."}
  place: {number: [-10000, 10000]}
  point: {list: {ref: place}, size: [3, 3], about: "[x, y, z]"}
  plan_point: {list: {ref: place}, size: [2, 2], about: "[x, z]"}
  ground_point: {list: {ref: place}, size: [2, 3], about: "[x, y, z], or [x, z] on the floor."}
  area: {list: {ref: plan_point}, size: [2, 2], about: "Two corners: [[x, z], [x, z]]."}
  areas: {anyOf: [{ref: area}, {list: {ref: area}, size: [1, 32]}]}
  length: {number: [0.0001, 1000]}
  wait: {anyOf: [{ref: seconds}, {list: {ref: seconds}, size: [2, 2]}]}
  axis_up: {enum: [y, z], about: The axis that is up in the file.}
  scale:
    about: "A number, or [x, y, z]."
    anyOf: [&scale {number: [0.00001, 10000]}, {list: *scale, size: [3, 3]}]
  colour:
    about: '"#rrggbb" with its quotes, or three sRGB numbers from 0 to 1.'
    anyOf: [{type: string, pattern: "^#[0-9a-fA-F]{6}$"}, {list: {ref: share}, size: [3, 3]}]

  room:
    keys:
      size: {list: {number: [1, 100]}, size: [2, 2], about: A centred rectangle.}
      outline:
        about: "The floor's [x, z] corners in order, with a wall on each edge."
        list: {list: &room_place {number: [-1100, 1100]}, size: [2, 2]}
        size: [3, 500]
      floor: {<<: *room_place, about: The floor's y.}
      height: {type: number, exclusiveMinimum: 0, default: 2.5, about: Of the ceiling above the floor.}
      scan: {ref: path, about: "A glTF, OBJ or PLY scan."}
      scale: {ref: scale}
      up: {ref: axis_up}
      marks: {list: {list: *room_place, size: [3, 3]}, maxItems: 2, about: Two points to realign it by.}
      pieces:
        about: The furniture, and what hangs on the walls.
        maxItems: 500
        list:
          required: [label, box, at]
          keys:
            label: {ref: text, about: "Such as table, couch or chair. Its thing is named by it."}
            box: {list: {number: [0, 100]}, size: [3, 3], about: Its size.}
            at: {list: *room_place, size: [2, 3], about: "Its centre; with [x, z] it stands on the floor."}
            yaw: {ref: yaw}
            seat: {type: number, minimum: 0.01, default: 0.45, about: A seat's height.}
            facing: {ref: ground_point, about: A point that a seat faces.}
            fitted: {type: boolean, about: The box was only fitted round part of the scan.}

  thing:
    required: [name]
    oneOf: [{required: [box]}, {required: [sphere]}, {required: [cylinder]}, {required: [model]}, {required: [prop]}]
    keys:
      name: {ref: new_name}
      box: {list: {ref: length}, size: [3, 3], about: "Its size: [x, y, z]."}
      sphere: {ref: length, about: Its radius.}
      cylinder: {list: {ref: length}, size: [2, 2], about: "[radius, height]"}
      model: {ref: path, about: "A .glb, .gltf, .obj or .ply file."}
      prop:
        about: A shipped prop's name, or a .yaml file of your own.
        anyOf: [{ref: shipped_prop}, {type: string, pattern: "\\."}]
      at: {ref: ground_point, about: "A primitive's centre, or a model's origin. With rests_on, [x, z] will do."}
      yaw: {ref: yaw}
      scale: {ref: scale}
      up: {ref: axis_up}
      mass: {number: [0, 10000], about: With one it can move and be picked up.}
      rests_on: {ref: name, about: It is lowered until it touches this thing.}
      colour: {ref: colour, about: Replaces that of each material.}
      material:
        about: What sound gets through it. Glass does not block sight.
        enum: [plaster, brick, wood, metal, glass, cloth]
      looks_like: {ref: text, about: Things that share this word cannot be told apart.}
      real: {type: boolean, about: It stands in for something in your room or your footage.}
      bounce: {number: [0.05, 0.95], about: The share of its speed that a ball keeps.}
      soft:
        about: "A ball that dents: true, Young's modulus in Pa, or both constants."
        anyOf:
          - type: boolean
          - &modulus {number: [5000, 10000000], default: 60000, about: "Young's, in Pa."}
          - keys: {modulus: *modulus, poisson: {number: [0, 0.49], default: 0.4, about: Poisson's ratio.}}
      hinge:
        about: Makes it a door or a lid.
        anyOf:
          - type: boolean
          - &edge {enum: [left, right, bottom, top]}
          - keys:
              at: {anyOf: [*edge, {ref: point}], about: "An edge of its front, or a point."}
              range:
                about: How far it swings, in degrees.
                anyOf: [&swing {number: [-175, 175]}, {list: *swing, size: [2, 2]}]
              <<: &travel
                axis: &axis {anyOf: [{enum: [x, y, z]}, {ref: point}], about: In its own frame.}
                open: {type: number, default: 0, about: "How far open it starts, within its range."}
                spring: {number: [0.5, 600], about: It shuts by itself in about so many seconds.}
      slider:
        about: Makes it a sliding door or a drawer.
        anyOf:
          - type: boolean
          - keys:
              range:
                about: How far it slides.
                anyOf: [&slide {number: [-100, 100]}, {list: *slide, size: [2, 2]}]
              <<: *travel
      button:
        about: Makes it a button, which entries of the timeline can be `on`.
        anyOf:
          - type: boolean
          - keys: {axis: *axis, travel: {number: [0.002, 0.03], default: 0.004, about: How far it gives.}}
      mover:
        about: Makes it go to and fro.
        anyOf:
          - const: false
          - keys:
              to: {ref: point, about: A place for its `at` to go to.}
              path: {list: {ref: point}, size: [1, 200], about: Several such places.}
              seconds: {number: [0.1, 86400], about: For the whole way.}
              pause: {ref: seconds, about: At each end.}
              loop: {type: boolean, about: It goes round instead of back.}

  actor:
    required: [name]
    keys:
      name: {ref: new_name}
      <<: &person
        at: {ref: ground_point, about: "Where they start, snapped to the ground."}
        facing: {ref: ground_point, about: A point to face.}
        figure: {enum: [woman, man], about: Of the built-in human.}
        height: {number: [1, 2.3], about: From sole to crown.}
        avatar: {ref: path, about: "A glTF, VRM or FBX person, instead of the built-in human."}
        bones: {ref: bones, about: "The file's names for joints, where they are not found."}
        look: {ref: seed, about: A number that makes up a person.}
        build: {ref: build}
        age: {number: [18, 100], default: 28, about: In years.}
        skin: {anyOf: [{ref: share}, {ref: colour}], about: "A colour, or a tone from 0 (palest) to 1."}
        hair: {ref: hair, about: "A style, or its style and colour."}
        clothes: {ref: clothes}
      do: {ref: tasks, about: "Tasks, in order. Each ends in a `done` or `failed` event."}
      repeat: {type: boolean, default: false, about: Start `do` again when it ends.}
      walk_speed: {number: [0.1, 5], default: 1.3, about: From about 2.1 she runs.}
      style:
        about: How she walks.
        anyOf:
          - enum: [plain, tired, happy, brisk]
          - keys: {tired: {ref: share}, happy: {ref: share}, brisk: {ref: share}}
      reaction: {number: [0, 10], default: 0.2, about: Seconds from percept to action.}
      knows:
        about: Things known where they stand at the start; `all` for every static thing.
        anyOf: [{ref: text}, {list: {ref: name}}]
      senses: {anyOf: [{type: boolean}, {ref: senses}], about: Any of them may be false.}
      memory:
        about: Of the space that she has seen.
        keys:
          megabytes: {number: [0.1, 4000], default: 64, about: What it may take.}
          forget: {number: [1, 86400], about: After so many seconds.}
      attention: {type: boolean, default: true, about: Whether anything but her task draws her gaze.}
      dynamics: {type: boolean, default: true, about: Whether blows and pushes move her.}
      gestures:
        about: Those that she knows, and how she answers.
        keys:
          taught: {ref: path, about: A file that `umwelt teach` wrote.}
          answers: {anyOf: [{type: boolean}, {each: {ref: text}}], about: By the gesture's name.}
      voice:
        about: By default, one by her figure and name.
        anyOf:
          - &voice {enum: [slt, rms, awb], about: The voice that the rest change.}
          - keys:
              name: *voice
              pitch: {number: [0.5, 2], about: Times the usual.}
              pace: {number: [0.5, 2], about: Times the usual.}
              timbre: {number: [0.8, 1.3], about: Times the usual.}
      character: {anyOf: [{ref: temperament}, {ref: character}], about: "Her temperament, likes and belongings."}

  user:
    keys:
      <<: *person
      do: {ref: tasks, about: Tasks for the stand-in.}
      motion: {ref: path, about: "Motion capture or a user.csv, played instead of `do`."}
      scale: {number: [0.000001, 1000], about: Metres for each of that file's units.}
      up: {ref: axis_up}
      animation: &animation {ref: text, about: Which of the file's; by default the first.}
      play_area: {list: {number: [0.5, 1000]}, size: [2, 2], about: "The clear floor round `at`: [x, z]."}
      tracking:
        about: Faults to add, like a real headset's.
        keys:
          noise: {number: [0, 0.5], about: In metres.}
          delay: {number: [0, 2], about: In seconds.}
          dropouts: {number: [0, 20], about: A second.}
          body: {type: boolean, default: true, about: False for head and hands alone.}

  build:
    about: Of the built-in human.
    anyOf:
      - enum: [slim, average, athletic, heavy]
      - keys: {fat: &either_way {number: [-1, 1], about: 0 is average.}, muscle: *either_way}
  hair: {anyOf: [{ref: hair_style}, {keys: {style: {ref: hair_style}, colour: {ref: colour}}}]}
  clothes:
    about: Each is a style, or its style and colour.
    keys:
      top: {anyOf: [{ref: tops_style}, {keys: {style: {ref: tops_style}, colour: {ref: colour}}}], about: On the trunk.}
      bottom: {anyOf: [{ref: bottoms_style}, {keys: {style: {ref: bottoms_style}, colour: {ref: colour}}}], about: On the legs.}
      shoes: {anyOf: [{ref: shoes_style}, {keys: {style: {ref: shoes_style}, colour: {ref: colour}}}], about: On the feet.}

  senses:
    keys:
      vision:
        about: A wide view, and a fovea that she steers.
        anyOf:
          - type: boolean
          - keys:
              fov: {number: [1, 200], default: 110, about: Degrees from side to side.}
              size: {list: {whole: [1, 2048]}, size: [2, 2], about: "The wide view's pixels; by default [128, 96]."}
              range: {number: [0.1, 1000], default: 20, about: How deep it reaches.}
              rate: {number: [0.1, 90], default: 15, about: Glances a second.}
              fovea: {type: boolean, default: true, about: "A second view, narrow and sharp."}
              noise: {number: [0, 0.5], about: "The error of what is made out, for each metre away."}
              miss_rate: {ref: share, about: The chance that something in view goes unnoticed in a glance.}
      hearing:
        about: What, how loud and from which direction.
        anyOf:
          - type: boolean
          - keys:
              threshold: {ref: level, about: She hears nothing quieter.}
              bearing_error: {number: [0, 10], about: Times the usual error of direction.}
      touch: {type: boolean, default: true, about: Whether she feels what she touches.}
      omniscient: {type: boolean, default: false, about: "A control for experiments: she is told where everything is."}

  character:
    keys:
      temperament: {ref: temperament, about: What the other keys change.}
      thresholds: {ref: thresholds, about: "One for all emotions, or some by name. 1 turns it off."}
      half_lives: {ref: half_lives, about: "Seconds: one for all emotions, or some by name."}
      flees_above: {ref: share, about: An intensity of fear.}
      confronts_above: {ref: share, about: An intensity of anger.}
      sociable: {ref: share, about: "How readily she greets, joins and speaks up."}
      helpful: {ref: share, about: How readily she helps.}
      trusting: {ref: share, about: Her trust in a stranger.}
      standards:
        about: How much a breach of each offends her.
        keys: {manners: {ref: share}, property: {ref: share}, honesty: {ref: share}}
      likes: {each: {number: [-1, 1]}, about: From people and things to how much she likes them.}
      owns: {anyOf: [{ref: text}, {list: {ref: name}}], about: One thing or a list.}
      topics:
        about: "What she may say in a chat: lines, or lists of lines that follow one another."
        anyOf: [{ref: text}, {list: {anyOf: [{ref: text}, {list: {ref: text}}]}}]
  half_life: {number: [0.1, 86400], about: In seconds.}

  crowd:
    required: [name, area]
    keys:
      name: {ref: new_name}
      count: {whole: [0, 200000], about: How many are there at the start.}
      area: {ref: area, about: Where they start.}
      goal: {ref: areas, about: "Where they leave: a rectangle, or the nearest of a list."}
      detail: {enum: [full, sight, flow], default: sight, about: How much each senses.}
      walk_speed: {number: [0.1, 3], default: 1.36, about: With nobody in the way.}
      walk_speed_sd: {type: number, minimum: 0, about: Up to a third of walk_speed.}
      inflow:
        about: More who come.
        anyOf:
          - &inflow {number: [0.001, 1000], about: People a second.}
          - required: [rate]
            keys:
              rate: *inflow
              at: {ref: area, about: By default the crowd's area.}
              total: {whole: [0, 1000000000], about: By default there is no end.}
      visit:
        about: Stops before the goal.
        maxItems: 32
        list:
          required: [at]
          keys:
            at: {ref: areas, about: A rectangle or a list of them.}
            stay: {ref: wait, about: "Seconds, or [least, most]."}
            facing: {ref: ground_point, about: A point to face there.}
      order: {enum: [listed, any], about: Of the stops.}
      groups:
        about: They go in groups.
        required: [size]
        keys:
          size: {anyOf: [&group {number: [1, 40]}, {list: *group, size: [2, 2]}], about: "A number, or [least, most]."}
          switching: {ref: share, about: How readily one changes group.}
      guide:
        about: Ways that they would rather walk.
        maxItems: 100
        list:
          anyOf:
            - required: [stroke]
              keys:
                stroke: {list: {ref: plan_point}, size: [2, 2000], about: "Points, in the direction of travel."}
                width: {number: [0.3, 30], default: 2, about: In metres.}
                strength: {ref: share}
            - required: [trajectories]
              keys:
                trajectories: {ref: path, about: A file of `id frame x y` lines.}
                scale: {number: [0.0001, 100], about: Metres for each of the file's units.}
                at: {ref: plan_point, about: Where the file's origin is.}
                yaw: {ref: yaw}
                width: {number: [0.3, 6], default: 2, about: In metres.}
                strength: {ref: share}
      emergency:
        about: What they do on hearing an alarm, or seeing smoke or runners.
        keys:
          exits: {ref: areas, about: By default the goal.}
          response: {ref: wait, about: "Seconds before they flee, or [least, most]."}
          know_exits: {ref: share, about: The share who know them all.}
          need_help: {ref: share, about: The share who can only hobble.}
          give_help: {ref: share, about: The share who lead such a person out.}

  sound_cue:
    required: [sound, at]
    keys:
      <<: &cue
        time: {ref: seconds, about: When it happens.}
        "on": {ref: name, about: "A button, at each press of which it happens."}
        delay: {ref: seconds, about: After the press.}
      sound: {anyOf: [{ref: built_in_sound}, {ref: path}], about: "A built-in sound, or a WAV, FLAC or Ogg file."}
      at: {anyOf: [{ref: point}, {ref: text}], about: "A point, or a thing or person that it follows."}
      db: {ref: level, default: 70, about: At one metre.}
      seconds: {number: [0.001, 86400], about: It is cut off after this long.}
      loop: {type: boolean, about: It starts again when it ends.}
  change:
    oneOf: [{required: [move]}, {required: [remove]}, {required: [add]}, {required: [resize]}, {required: [push]}]
    keys:
      <<: *cue
      move: {ref: name, about: "A thing, `to` a new place."}
      remove: {ref: name, about: A thing.}
      add: {anyOf: [{ref: name}, {ref: thing}], about: "A new thing, or one that was removed."}
      resize: {ref: name, about: "A thing, `by` a factor or `to` a size."}
      push: {ref: text, about: "An actor, with an `impulse`."}
      to: {list: {type: number}, size: [3, 3], about: "Its new `at`, or its new size."}
      at: {ref: point, about: Where a removed thing comes back.}
      yaw: {ref: yaw}
      seconds: {ref: seconds, about: It glides for this long.}
      via: {ref: point, about: Where it is half way.}
      ease: {type: boolean, about: It glides from rest to rest.}
      by: {anyOf: [&factor {number: [0.001, 1000]}, {list: *factor, size: [3, 3]}], about: "A number, or [x, y, z]."}
      part: {ref: joint, default: chest, about: The joint that takes the push.}
      impulse: {list: {number: [-300, 300]}, size: [3, 3], about: In newton seconds.}

  network:
    required: [actions, utilities]
    keys:
      actions: &states {list: {ref: text}, size: [2, 16], about: Their names.}
      chances:
        about: By name, each after those that it is given.
        each:
          required: [p]
          keys:
            given: &given {list: {ref: text}, about: "Chances, or `action`."}
            states: *states
            p: {type: [number, array], about: A row for each way that what is given can be.}
            observed: {ref: condition, about: What she takes as evidence of it.}
      utilities:
        about: They are added up.
        maxItems: 24
        list:
          required: [values]
          keys: {given: *given, values: {type: [number, array], about: One for each way that what is given can be.}}

  tasks: {list: {ref: task}}
  performance:
    anyOf:
      - &clip {ref: path, about: "A built-in clip, or a BVH, glTF, FBX or YAML file."}
      - required: [clip]
        keys:
          clip: *clip
          parts:
            about: Of her body, that it moves.
            anyOf: [&part {enum: [legs, trunk, head, left_arm, right_arm, arms, upper_body, all]}, {list: *part}]
          speed: {number: [0.05, 4], default: 1, about: Times its own.}
          repeat: {whole: [1, 10000], about: So many times in all.}
          seconds: {ref: seconds, about: For this long.}
          wait: {type: boolean, default: true, about: False to go on to the next task meanwhile.}
          curl: {ref: share, about: "Of the fingers: 1 is a fist."}
          animation: *animation
          bones: {ref: bones, about: "The file's names for joints, where they are not found."}
          up: {ref: axis_up}
  loop:
    anyOf:
      - ref: tasks
      - required: [do]
        keys:
          do: &steps {ref: tasks, about: "Tasks, in order."}
          times: {whole: [1, 1000000], about: At most so often.}
          seconds: {ref: seconds, about: At most so long.}
          until: {ref: condition, about: It ends when this holds.}
  priority:
    size: [1, 100]
    list:
      required: [do]
      keys: &branch
        if: {ref: condition, about: It opens when this holds.}
        while: {ref: condition, about: It is open as long as this holds.}
        whom: {ref: condition, about: Picks the person whom `them` then names.}
        do: *steps
  choose:
    required: [among]
    keys:
      seconds: {ref: seconds, about: At most so long.}
      needs:
        about: By name.
        each:
          anyOf:
            - &rises_in {number: [1, 86400], about: Seconds from nothing to full.}
            - {required: [rises_in], keys: {rises_in: *rises_in, start: {ref: share}}}
      among:
        about: Intentions, by name.
        each:
          required: [do]
          keys:
            <<: *branch
            eases: {ref: text, about: The need that it meets.}
            habit: {number: [0, 10], about: "Her urge for it, times that need."}
            persistence: {number: [0, 10], default: 0.25, about: How much stronger an urge must be to break it off.}
            rest: {ref: seconds, about: Before she would do it again.}
  decides:
    anyOf:
      - ref: text
      - required: [network]
        keys:
          network: {ref: text, about: Its name.}
          to: {ref: text, about: An action; by default any but its first.}
          about: {ref: name, about: The person whom it observes.}

# What each task does, and what each condition asks. Their keys come from the program.
tasks:
  ask_for: Asks someone for a thing.
  catch: Catches what is thrown to her.
  chat: Talks with someone.
  choose: Does whatever she has most urge for.
  close: Pushes a hinged door shut.
  crouch: Squats and hugs her knees.
  fetch: Finds a thing and takes it; then sets it on `to`, or holds it out to them.
  find: Searches until she has a good look at it.
  first: Does each task in turn, until one succeeds.
  follow: Keeps behind someone.
  gesture: Makes a gesture.
  greet: Finds someone and greets them.
  help: Goes to someone's aid.
  hide: Goes where she believes that someone could not see her.
  hide_and_seek: Plays one round, as the seeker or the hider.
  keep_house: Does the next chore that comes up.
  kick: Kicks a ball.
  lead: Goes somewhere, and waits for someone to keep up.
  look_round: Strolls from one piece of furniture to the next.
  loop: Does tasks over and over.
  offer: "For the stand-in: holds out what they hold."
  one_of: Does one of the tasks, at random.
  open: Opens a door.
  pick_up: "For the stand-in: takes a thing in hand."
  play: Performs a recording or keyframes.
  play_catch: Throws a ball to and fro with someone.
  pose: Shows a posture or an emotion without feeling it.
  press: Presses a button.
  priority: Does the first branch that is open.
  rally: Keeps a ball going over a net with someone.
  receive: Takes what someone holds out.
  refuse: Declines what someone holds out.
  say: Speaks, with lips and gestures.
  sequence: Does each task in turn, until one fails.
  sip: Drinks from what she holds.
  sit: Sits down, stays and gets up.
  spar: Boxes rounds with someone.
  squeeze: Picks a soft ball up and squeezes it.
  tell: Tells someone where a thing or person is.
  throw: Throws a ball.
  tidy: Sets what she holds, or the nearest stray thing, on `to`.
  wait: Stands at ease, and looks about.
  wait_until: Waits for a condition, and fails after its `seconds`.
  walk_to: Walks to a point, a thing or a person.
  watch: Stands and keeps her gaze on a point or a name.
conditions:
  after: The run has lasted so long.
  all: Each of these holds.
  any: One of these holds.
  chatted: She chatted with them lately.
  cried_for_help: They cried for help lately.
  decides: A network chooses so.
  faces_me: She sees them face her.
  feels: She feels an emotion.
  greeted: She greeted them lately.
  has_company: She sees them with someone.
  heard: She heard this sound lately.
  heard_words: She heard these words lately.
  holds: It is in her hand.
  hurries: She sees them hurry.
  is: "`them` is this person."
  is_down: She sees them lie on the ground.
  knows: She is acquainted with them.
  knows_where: She has any idea where it is.
  lies_on: She believes that it lies there.
  likes: As far as she likes them.
  moves: She sees them move.
  near: She believes that it is near.
  not: This does not hold.
  offers: She sees them hold something out.
  posture: She sees them in this posture.
  resents: She has a grievance against them.
  seconds: With `wait_until`, the time after which it fails.
  sees: It is in sight.
  spoke_to_me: They spoke to her lately.
  trait: As far as she is so.
  welcoming: They look welcoming to her.
