format: 1
title: Sight
scene: fetch
seconds: 2
seeds: 3
set: {actors.ada.reaction: 0.3}
factors:
  actors.ada.senses.vision.fov: [60, 110]
  ears: {deaf: {actors.ada.senses.hearing: false}, hearing: {}}
focus: {who: ada, task: fetch, target: mug}
report: {by: [ears], measures: [time_s]}
