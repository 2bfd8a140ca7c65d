format: 1
title: False against true belief
description: >
  Ada sees a toy in the basket and goes behind a partition. It is moved to the crate, and then she
  fetches it. Through plaster she misses the move; through glass she sees it.
scene: false_belief
seeds: 12
factors:
  belief:
    false (plaster): {}
    true (glass): {things.partition.material: glass}
    omniscient (plaster): {actors.ada.senses.omniscient: true}
measure: {who: ada, task: fetch}
report:
  measures: [start_belief_error_m, time_s, path_m, path_efficiency, first_sighting_s, success]
