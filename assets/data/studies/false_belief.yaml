format: 1
title: False against true belief
description: >
  Ada sees a toy in the basket and goes behind a partition. It is moved to the crate, and then she
  fetches it. Through plaster she misses the move; through glass she sees it.
scene: false_belief
seeds: 3
factors:
  belief:
    false (plaster): {}
    true (glass): {things.partition.material: glass}
    omniscient (plaster): {actors.ada.senses.omniscient: true}
  # Seeds alone hardly change her way, so where she waits is varied too.
  actors.ada.do.1.walk_to: [[-1.1, 0, 2.2], [-1.4, 0, 2.7], [-1.8, 0, 2], [-2.2, 0, 2.5]]
focus: {who: ada, task: fetch}
report:
  by: [belief]
  measures: [start_belief_error_m, time_s, path_m, path_efficiency, first_sighting_s, success]
