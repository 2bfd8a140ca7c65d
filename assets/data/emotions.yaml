# How each emotion shows at an intensity of 1. docs/expression.md explains the keys.

joy:
  face: {smile: 1, cheeks_up: 0.5, outer_brow_up: 0.2, inner_brow_up: 0.1}
  head: [4, 0, 3]
  slump: -5
  shoulders: [2, -4]
  arms: [3, 0, 6]
  swing: 0.35
  strong:
    face: {jaw_open: 0.45, outer_brow_up: 0.15, inner_brow_up: 0.1}
    head: [3, 0, 0]
  postures:
    - {from: 0.8, take: cheer, seconds: 2}
    - {from: 0.45, take: open, seconds: 5}

distress:
  face: {inner_brow_up: 1, brow_down: 0.15, corners_down: 0.9, chin_up: 0.6, cheeks_up: 0.2}
  head: [-13, 0, 4]
  slump: 11
  shoulders: [-3, 8]
  swing: -0.6
  averting: 2.5
  downcast: 18
  strong:
    face: {eyes_narrow: 0.45, mouth_stretch: 0.6, jaw_open: 0.12, brow_down: 0.1, cheeks_up: 0.2, chin_up: -0.3}
  postures:
    - {from: 0.8, take: facepalm, seconds: 3.5}
    - {from: 0.3, take: slump, walking: true}

hope:
  face: {inner_brow_up: 0.65, outer_brow_up: 0.75, eyes_wide: 0.45, soft_smile: 1, closed_smile: 0.15}
  head: [5, 0, -4]
  lean: 3
  slump: -4
  shoulders: [4, 0]
  blinking: -0.3
  averting: -0.6
  strong:
    face: {smile: 0.25, eyes_wide: 0.15}
  postures:
    - {from: 0.6, take: hands_together}
    - {from: 0.35, take: lean_in}

fear:
  face: {inner_brow_up: 0.9, outer_brow_up: 0.4, brow_down: 0.1, eyes_wide: 1, mouth_stretch: 0.9, corners_down: 0.35, jaw_open: 0.3}
  head: [-4, 7, 0]
  lean: -2
  slump: 6
  crouch: 15
  shoulders: [14, 8]
  arms: [-3, 8, 45]
  swing: -0.85
  tremble: 0.6
  blinking: 0.6
  averting: 1.5
  strong:
    face: {jaw_open: 0.35, upper_lip_up: 0.15}
    tremble: 0.6
  postures:
    - {from: 0.6, take: cower}
    - {from: 0.3, take: hug_self, walking: true}

satisfaction:
  face: {soft_smile: 1, closed_smile: 0.8, cheeks_up: 0.2, blink: 0.1, outer_brow_up: 0.3}
  head: [7, 0, 3]
  lean: -1.5
  slump: -6
  shoulders: [-2, -7]
  swing: 0.15
  blinking: -0.3
  strong:
    face: {closed_smile: 0.15}
  postures:
    - {from: 0.4, take: hands_behind, walking: true}

disappointment:
  face: {inner_brow_up: 0.3, corners_down: 0.65, lips_pressed: 1, chin_up: 0.3, smirk: 0.2, eyes_narrow: 0.15, blink: 0.3}
  head: [-7, -11, -10]
  slump: 8
  shoulders: [-6, 5]
  swing: -0.4
  blinking: -0.2
  averting: 2
  downcast: 14
  strong:
    face: {corners_down: 0.15, inner_brow_up: 0.15}
  postures:
    - {from: 0.65, take: facepalm, seconds: 3}
    - {from: 0.35, take: slump, walking: true}

anger:
  face: {brow_down: 1, eyes_narrow: 0.3, eyes_wide: 0.25, lips_pressed: 0.9, nose_wrinkle: 0.2, corners_down: 0.55}
  head: [-7, 0, 0]
  lean: 5
  shoulders: [6, 3]
  arms: [6, -3, 18]
  swing: 0.45
  clench: 0.8
  blinking: -0.5
  averting: -1
  strong:
    face: {lips_pressed: -0.9, upper_lip_up: 0.6, mouth_stretch: 0.65, nose_wrinkle: 0.5, corners_down: -0.2}
    tremble: 0.3
  postures:
    - {from: 0.6, take: fists, walking: true}
    - {from: 0.3, take: hands_on_hips}

reproach:
  face: {smirk: 0.8, brow_down: 0.55, eyes_narrow: 0.5, corners_down: 0.65, lips_pressed: 0.4, chin_up: 0.3}
  head: [3, 13, -4]
  lean: -2.5
  slump: -3
  swing: -0.2
  blinking: -0.3
  averting: -0.5
  strong:
    face: {nose_wrinkle: 0.4}
  postures:
    - {from: 0.3, take: arms_crossed}

attraction:
  face: {soft_smile: 1, closed_smile: 0.45, smile: 0.1, cheeks_up: 0.35, inner_brow_up: 0.35, blink: 0.1}
  head: [-4, -6, 14]
  lean: 2
  bend: 2
  shoulders: [4, 2]
  averting: -0.4
  downcast: 4
  strong:
    face: {smile: 0.15}
  postures:
    - {from: 0.65, take: hand_on_heart}
    - {from: 0.35, take: lean_in}

# At the height of a startle.
flinch:
  face: {eyes_wide: 1, outer_brow_up: 0.8, inner_brow_up: 0.7, mouth_stretch: 0.5, jaw_open: 0.3}
  head: [-9, 0, 0]
  lean: -2
  slump: 11
  crouch: 30
  shoulders: [20, 8]
  arms: [7, 14, 70]
