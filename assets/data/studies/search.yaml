format: 1
title: Search time against field of view and clutter
description: >
  Ada stands in a hall that she does not know, and looks for a mug on one of four stools.
  Folding screens stand about. Her wide view has the same 128 by 96 pixels at each field of view.
scene: fetch
seeds: 1
set:
  floor: [10, 10]
  user: null
  things:
    - {name: north, box: [10, 2.4, 0.1], at: [0, 1.2, -5]}
    - {name: south, box: [10, 2.4, 0.1], at: [0, 1.2, 5]}
    - {name: west, box: [0.1, 2.4, 10], at: [-5, 1.2, 0]}
    - {name: east, box: [0.1, 2.4, 10], at: [5, 1.2, 0]}
    - {name: north_west, prop: stool, at: [-3.6, 0, -3.4]}
    - {name: north_east, prop: stool, at: [3.2, 0, -3.7]}
    - {name: south_west, prop: stool, at: [-3.8, 0, 2.9]}
    - {name: south_east, prop: stool, at: [3.7, 0, 3.3]}
    - {name: mug, prop: mug, mass: 0.25, rests_on: north_west}
    - {name: screen1, prop: screen, at: [-2.5, 0, -2.3], yaw: 45}
    - {name: screen2, prop: screen, at: [2.6, 0, 2.4], yaw: 45}
    - {name: screen3, prop: screen, at: [0.2, 0, -2.6]}
    - {name: screen4, prop: screen, at: [-2.6, 0, 0.1], yaw: 90}
    - {name: screen5, prop: screen, at: [2.2, 0, -2.4], yaw: -45}
    - {name: screen6, prop: screen, at: [-2.5, 0, 2.2], yaw: -45}
    - {name: screen7, prop: screen, at: [2.8, 0, 0], yaw: 90}
    - {name: screen8, prop: screen, at: [0, 0, 2.7]}
  actors: [{name: ada, at: [0, 0, 0.5], do: [find: mug]}]
factors:
  actors.ada.senses.vision.fov: [30, 60, 110, 180]
  screens:
    0: {things.screen1: null, things.screen2: null, things.screen3: null, things.screen4: null,
        things.screen5: null, things.screen6: null, things.screen7: null, things.screen8: null}
    4: {things.screen5: null, things.screen6: null, things.screen7: null, things.screen8: null}
    8: {}
  # Seeds alone hardly change her search, so these two make the trials differ.
  things.mug.rests_on: [north_west, north_east, south_west, south_east]
  actors.ada.facing: [[0, -5], [5, 0], [0, 5], [-5, 0]]
report:
  by: [actors.ada.senses.vision.fov, screens]
  measures: [time_s, first_sighting_s, path_m, success]
