# Postures of arms, legs and trunk, after Bécheiraz and Thalmann (1996), in the millimetres and
# degrees of a figure 1.70 m tall. Vectors are [outward on the limb's own side, up, ahead].
# docs/expression.md explains the keys.

open:
  face: {soft_smile: 0.9, outer_brow_up: 0.25}
  slump: -5
  head: [3, 0, 4]
  shoulders: [3, -6]
  hands: {on: shoulder, by: [185, -300, 200], fingers: [0.65, -0.12, 0.75], palm: [-0.1, 0.9, 0.45], elbow: [0.1, -0.7, -0.6], curl: 0.1, splay: 0.6, thumb: -10, arc: 0}

arms_crossed:
  face: {lips_pressed: 0.4, corners_down: 0.25}
  needs_both: true
  lean: -2.5
  weight: 0.6
  shoulders: [4, 9]
  settle: 1.15
  right: {on: trunk, at: [-38, 1160], by: [0, 0, 52], fingers: [-1, 0.18, -0.22], palm: [0.2, -0.1, -1], elbow: [0.6, -0.8, 0.15], curl: 0.27, arc: 90}
  left: {on: trunk, at: [-24, 1085], by: [0, 0, 34], fingers: [-1, 0, -0.4], palm: [0.35, 0.2, -1], elbow: [0.7, -0.7, 0], curl: 0.3, arc: 20}

hands_on_hips:
  face: {brow_down: 0.15, corners_down: 0.2}
  slump: -5
  head: [2, 0, 0]
  shoulders: [5, -2]
  feet: [[80, 0], [80, 0]]
  hands: {on: trunk, at: [80, 1010], by: [16, 0, 0], touch: 45, fingers: [-0.3, -0.5, 0.8], palm: [-0.9, -0.4, -0.2], elbow: [1, 0, -0.35], curl: [0, 0.25, 0.28, 0.3, 0.32], thumb: -20, arc: 30}
  seated: {feet: [[0, 0], [0, 0]], lean: 9}

hands_behind:
  needs_both: true
  slump: -6
  lean: 1
  shoulders: [0, -12]
  settle: 1.25
  left: {on: trunk, at: [146, 935], by: [0, 0, -18], fingers: [-0.8, -0.6, -0.15], palm: [0, 0, -1], elbow: [0.7, 0, -0.7], curl: 0.35, arc: 30}
  right: {on: trunk, at: [146, 935], by: [0, 0, -58], fingers: [-0.8, -0.6, -0.1], palm: [0, 0, -1], elbow: [0.7, 0, -0.7], curl: 0.45, arc: 70}
  seated: &at_ease
    crosses_legs: true
    left: {on: lap, by: [0, 40, 10], touch: 70, fingers: [-0.7, 0, 0.7], palm: [0, -1, 0], elbow: [0.8, -0.3, -0.5], curl: 0.2, arc: 0}
    right: {on: lap, by: [0, 70, 10], touch: 65, fingers: [-0.7, 0.05, 0.7], palm: [0, -1, 0], elbow: [0.8, -0.3, -0.5], curl: 0.28, arc: 0}

hands_clasped:
  needs_both: true
  shoulders: [1, 7]
  head: [-3, 0, 3]
  settle: 1.15
  left: {on: trunk, at: [0, 925], by: [0, 0, 30], touch: 70, fingers: [-0.75, -0.62, 0.1], palm: [0, 0, -1], elbow: [0.8, 0, -0.5], curl: 0.25, arc: 15}
  right: {on: trunk, at: [0, 930], by: [0, 0, 66], touch: 65, fingers: [-0.75, -0.62, 0.15], palm: [0, 0, -1], elbow: [0.8, 0, -0.5], curl: 0.3, arc: 60}
  seated:
    left: {on: lap, by: [0, 18, 0], touch: 70, fingers: [-0.7, -0.1, 0.7], palm: [0, -1, 0], elbow: [0.8, -0.3, -0.5], curl: 0.2, arc: 15}
    right: {on: lap, by: [0, 50, 0], touch: 65, fingers: [-0.75, -0.05, 0.65], palm: [0, -1, 0], elbow: [0.8, -0.3, -0.5], curl: 0.28, arc: 30}

hands_together:
  face: {inner_brow_up: 0.4, soft_smile: 0.5}
  needs_both: true
  lean: 3
  shoulders: [5, 5]
  hands: {on: trunk, at: [0, 1290], by: [23, 0, 95], touch: 70, fingers: [-0.08, 0.9, 0.35], palm: [-1, -0.08, 0], elbow: [0.45, -0.9, 0], curl: 0, thumb: -42, arc: 70}

hand_to_chin:
  weight: -0.6
  slump: 3
  head: [-3, 0, -6]
  shoulders: [1, 6]
  face: {eyes_narrow: 0.25, lips_pressed: 0.3}
  settle: 1.15
  right: {on: head, by: [12, -136, 18], touch: 85, fingers: [-0.35, 0.95, 0.05], palm: [-0.6, -0.1, -0.8], elbow: [0.25, -1, 0.3], curl: [0.1, 0.55, 0.8, 0.88, 0.92], thumb: 30, arc: 110}
  left: {on: trunk, at: [-12, 1075], by: [0, 0, 32], fingers: [-1, 0, -0.1], palm: [0.1, -0.2, -1], elbow: [0.7, -0.7, 0], curl: 0.4, arc: 20}

lean_in:
  lean: 15
  slump: -4
  setback: 15
  head: [0, 0, 6]
  arms: [0, -10, 14]
  feet: [[0, -40], [0, 130]]
  face: {outer_brow_up: 0.2}
  seated: {lean: 26, slump: -8}

lean_back:
  face: {eyes_narrow: 0.25, corners_down: 0.25}
  lean: -12
  slump: 2
  setback: 25
  twist: -6
  head: [-3, 0, -3]
  shoulders: [3, -3]
  arms: [2, -3, 2]
  feet: [[10, 70], [10, -150]]
  seated: {<<: *at_ease, slump: -5}

slump:
  face: {corners_down: 0.4, inner_brow_up: 0.25}
  lean: 3
  slump: 24
  crouch: 8
  head: [-19, 0, 3]
  shoulders: [-7, 15]
  arms: [-2, 3, -10]
  swing: -0.6
  downcast: 18
  averting: 1
  settle: 1.6
  seated: {lean: 14, slump: 18}

cower:
  face: {inner_brow_up: 0.5, eyes_wide: 0.4, mouth_stretch: 0.4}
  lean: 8
  slump: 18
  twist: 14
  crouch: 85
  setback: 60
  head: [-10, 16, 6]
  shoulders: [17, 10]
  feet: [[10, -110], [10, 20]]
  settle: 0.65
  right: {on: trunk, at: [0, 1330], by: [115, 150, 125], fingers: [-0.45, 0.85, -0.3], palm: [0, 0.35, 1], elbow: [0.35, -1, 0.2], curl: 0.08, splay: 1, thumb: -10, arc: 90}
  left: {on: trunk, at: [0, 1330], by: [125, 70, 135], fingers: [-0.25, 0.9, -0.3], palm: [-0.2, 0.35, 1], elbow: [0.3, -1, 0], curl: 0.12, splay: 1, thumb: -10, arc: 70}

fists:
  face: {brow_down: 0.5, corners_down: 0.3}
  lean: 6
  slump: 2
  head: [-5, 0, 0]
  shoulders: [9, 2]
  arms: [13, -12, 26]
  clench: 1
  swing: 0.3
  feet: [[80, 40], [80, -30]]
  settle: 0.7

hand_on_heart:
  face: {soft_smile: 0.9, inner_brow_up: 0.2}
  slump: -3
  head: [0, 0, 7]
  shoulders: [2, 2]
  right: {on: trunk, at: [-12, 1295], by: [0, 0, 16], touch: 70, fingers: [-0.8, 0.55, -0.25], palm: [0, -0.35, -1], elbow: [0.5, -0.9, 0], curl: 0.03, splay: 0.5, thumb: -30, arc: 90}

hug_self:
  face: {inner_brow_up: 0.5, corners_down: 0.35}
  needs_both: true
  slump: 13
  crouch: 14
  head: [-7, 0, 4]
  shoulders: [18, 17]
  settle: 0.9
  right: {on: trunk, at: [-42, 1235], by: [0, 0, 52], fingers: [-0.85, 0.4, -0.45], palm: [0.35, 0, -1], elbow: [0.3, -0.8, 0.4], curl: 0.25, arc: 110}
  left: {on: trunk, at: [-28, 1100], by: [0, 0, 26], fingers: [-0.85, 0, -0.55], palm: [0.5, 0, -0.85], elbow: [0.6, -0.7, 0.1], curl: 0.25, arc: 20}

cheer:
  face: {smile: 0.8}
  slump: -8
  lean: -2
  head: [8, 0, 0]
  shoulders: [4, -3]
  feet: [[75, 0], [75, 0]]
  settle: 0.8
  hands: {on: shoulder, by: [185, 400, 90], fingers: [0.2, 1, 0], palm: [-0.6, 0, 0.8], elbow: [1, -0.4, 0.4], curl: 1, thumb: 42, arc: 150}

facepalm:
  slump: 10
  head: [-22, 0, -3]
  shoulders: [1, 8]
  face: {blink: 0.85, corners_down: 0.4}
  downcast: 10
  right: {on: head, by: [8, 4, 38], touch: 70, fingers: [-0.4, 0.92, -0.05], palm: [-0.1, 0, -1], elbow: [0.4, -1, 0.3], curl: 0.15, splay: 0.5, thumb: 0, arc: 120}

legs_crossed:
  weight: 1
  seated: *at_ease
