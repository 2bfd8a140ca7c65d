format: 1
title: Handover time against reaction delay
description: >
  The user's stand-in picks something up and holds it out, and Ada takes it. What she sees reaches
  her after her reaction delay, but what her hand feels reaches her at once.
scene: living_room
seeds: 8
set:
  actors.ada.at: [0.3, 0, -1.3]
  actors.ada.repeat: false
  actors.ada.do: [receive: {from: user, seconds: 20}]
factors:
  actors.ada.reaction: [0, 0.2, 0.4, 0.6, 0.8]
  user.do.0.pick_up: [mug, ball]
report:
  measures: [handover_s, offer_to_reach_s, reach_to_contact_s, contact_to_release_s, success]
