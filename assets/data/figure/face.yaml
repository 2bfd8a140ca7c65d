# Features too thin for a field: curves seen from the front, cut into the head or laid on it.
face:
  part: head
  frame: face

  # A big iris that meets both lids. White showing beneath it looks dead.
  eye: {at: leftEye, radius: 21, iris_radius: 9.3|9+0.6eyes, colour: iris}
  lids: {inner_x: 15-0.8eyes, outer_x: 46|45.5+0.9eyes, upper: 9|8.5+1.3|1.1eyes+0.6lids-1.2age, lower: 6.7|6.2+1.1|0.8eyes-0.5age, tilt: 1.3|0.7+1.8|1.3slant-0.8age, colour: lid}
  lashes: {width: 1.6|1+0.5|0rouge-0.4|0age, wing: 3.2|0.5+1.6|0rouge-1.4|0age, colour: lash}
  mouth:
    y: -54|-60-3.5length
    half_width: 22.5|25+0.5lips+2.2mouth
    corner_lift: 2.8|3.3+0.5mouth
    upper_lip: 5.6|5.4+2.1|1.6lips-1.4age
    lower_lip: 7.9|7.9+2.3|1.8lips-1.6age
    pout: 3.1+0.7lips-0.6age
    colour: lip
  brow:
    colour: brow
    thickness: 0.7
    curve:  # x, y, lift off the skin, half width
      - [13, 20.2|19.2-1brows-1slant+1.5lids, 0, 1.2|1.7+0.4brows]
      - [17, 21.3|20.1-1brows-1slant+1.5lids, 0, 2.3|2.9+0.7brows]
      - [27, 23.4|22.6-1.2brows+1.5lids+0.8arch, 0, 2.3|3.1+0.8brows]
      - [38, 24|23-1brows+1.2slant+1.5lids+1.6arch, 0, 1.9|2.8+0.7brows]
      - [47, 21.6|20.6+1.6slant-1age+1.5lids+1arch, 0, 1.2|2.2+0.4brows]
      - [53, 17.5|16.5+2slant-2age+1.5lids-1arch, 0, 0.2]

  # Lids close by a share of the eye's height and the jaw drops by degrees. The rest is millimetres:
  # lips draw apart, `corners` go out and up, `pout` is of the upper lip and the lower, and the
  # tongue's tip goes up and forward. `dim` is the share of light that the lips keep off the teeth.
  morphs:
    blink: {upper_lid: 0.82, lower_lid: 0.2}
    soft_smile:
      lower_lid: 0.08
      pulls:
        - {at: [26|29+2.5mouth, -52|-58-3.5length, 72], radii: [14, 15, 30], by: [2.6, 3.1, -2]}  # mouth corner
        - {at: [38, -30, 70], radii: [19, 16, 30], by: [0.6, 1.4, 1.5]}  # cheek
    smile:
      upper_lid: 0.04
      lower_lid: 0.14
      upper_lip: 3.4
      lower_lip: 2.6
      jaw: 1.4
      corners: [6, 6]
      pulls:
        - {at: [38, -30, 70], radii: [19, 16, 30], by: [1.2, 2.2, 2.8]}  # cheek
        - {at: [30, 26, 75], radii: [24, 10, 30], by: [0, 1.6, 0]}  # brow
      creases:
        - &nose_to_mouth
          line: [[14|17+2nostrils, -29|-32-2length], [25|28+2mouth, -41|-46-3length], [30|33+2.5mouth, -53|-59-3.5length], [29|32+2.5mouth, -63|-69-3.5length]]
          width: 3.2
          depth: 0.9
          shade: 0.3
    smirk:
      one_sided: true
      lower_lid: 0.12
      corners: [3.5, 4.5]
      pulls:
        - {at: [33, 26, 72], radii: [20, 16, 30], by: [0, 6, 0]}  # brow
        - {at: [38, -32, 70], radii: [17, 16, 30], by: [0.6, 1.6, 2]}  # cheek
      creases: [*nose_to_mouth]
    closed_smile:
      corners: [3.5, 4]
      lower_lid: 0.05
      pulls:
        - {at: [38, -30, 70], radii: [19, 16, 30], by: [0.8, 1.4, 1.8]}  # cheek
      creases: [{<<: *nose_to_mouth, shade: 0.22, depth: 0.7}]
    jaw_open: {upper_lip: 1.6, jaw: 9}

    inner_brow_up:
      lid_slant: -0.2
      upper_lid: 0.03
      pulls:
        - {at: [13, 25, 80], radii: [14, 18, 30], by: [-2, 11, -0.4]}
        - {at: [46, 22, 65], radii: [15, 12, 30], by: [0, -3.8, 0]}
      creases:
        - {line: [[0, 39], [12, 38], [26, 36]], width: 2.6, depth: 0.4, shade: 0.2}
        - {line: [[0, 48], [12, 47], [24, 45]], width: 2.6, depth: 0.35, shade: 0.16}
    outer_brow_up:
      upper_lid: -0.03
      pulls:
        - {at: [30, 27, 72], radii: [27, 16, 34], by: [0, 6, -0.8]}
      creases:
        - {line: [[0, 39], [24, 39], [46, 35]], width: 2.6, depth: 0.3, shade: 0.13}
        - {line: [[0, 48], [22, 48], [42, 45]], width: 2.6, depth: 0.3, shade: 0.11}
    brow_down:
      upper_lid: 0.1
      lid_slant: 0.2
      pulls:
        - {at: [16, 22, 80], radii: [17, 12, 30], by: [-4.5, -8, 1.8]}
        - {at: [48, 23, 65], radii: [14, 10, 30], by: [-1, 1, 0]}
      creases:
        - {line: [[6, 13], [6.5, 24], [9, 36]], width: 2.6, depth: 0.9, shade: 0.4}
    eyes_wide: {upper_lid: -0.22, lower_lid: -0.08}
    eyes_narrow: {upper_lid: 0.16, lower_lid: 0.26}
    cheeks_up:
      lower_lid: 0.2
      upper_lid: 0.04
      pulls:
        - {at: [38, -24, 70], radii: [19, 13, 30], by: [0.8, 3, 2]}
      creases:
        - {line: [[19, -11], [32, -14], [46, -10], [55, -5]], width: 2.6, depth: 0.5, shade: 0.2}
    nose_wrinkle:
      lower_lid: 0.1
      upper_lip: 1.6
      pulls:
        - {at: [13, -28|-31-2length, 82], radii: [12, 15, 22], by: [0.8, 3.6, 0.4]}
        - {at: [8, 16, 80], radii: [14, 10, 30], by: [0, -2, 0.6]}
      creases:
        - {line: [[0, 3], [5, 2], [11, -3]], width: 2.2, depth: 0.5, shade: 0.3}
        - {<<: *nose_to_mouth, line: [[10|13, -20|-23-2length], [18|21+2nostrils, -30|-34-2length], [27|30+2mouth, -46|-52-3length]]}
    upper_lip_up:
      upper_lip: 4.6
      pout: [1, 0]
      creases: [{<<: *nose_to_mouth, shade: 0.22, depth: 0.6}]
    corners_down:
      corners: [0.8, -10.5]
      creases:
        - {line: [[25|28+2.5mouth, -50|-56-3.5length], [27|30+2.5mouth, -58|-64-3.5length], [27|30+2.5mouth, -70|-76-3.5length]], width: 3, depth: 0.6, shade: 0.22}
    mouth_stretch: {corners: [5, -4], upper_lip: 1.6, lower_lip: 4.2}
    lips_pressed:
      corners: [-1.5, -1]
      pout: [-1.2, -1.4]
      pulls: &thin_lips
        - {at: [0, -47|-53-3.5length, 86], radii: [20, 5, 30], by: [0, -0.8, 0]}
        - {at: [0, -63|-69-3.5length, 86], radii: [20, 6, 30], by: [0, 1.3, 0]}
    chin_up:
      pout: [1.3, 1.9]
      pulls:
        - {at: [0, -64|-70-4length, 85], radii: [17, 20, 30], by: [0, 1.3, 0.5]}
        - {at: [0, -63|-69-3.5length, 86], radii: [15, 4.5, 30], by: [0, 0, 1.2]}
      creases:
        - {line: [[0, -66|-72-3.5length], [9, -67|-73-3.5length], [18, -70|-76-3.5length]], width: 2.8, depth: 0.6, shade: 0.25}

    # Speech takes the resting smile out of the corners.
    viseme_p: {upper_lip: -0.3, lower_lip: -0.5, corners: [-1.2, -1.5], pout: [-1, -1.3], pulls: *thin_lips}
    viseme_f: {upper_lip: 2.8, lower_lip: -1.6, jaw: 1, corners: [0, -1.5], pout: [1, -3.6]}
    viseme_th: {upper_lip: 1.6, lower_lip: 1, jaw: 3.6, corners: [-1, -1.5], tongue: [7, 12], dim: 0.2}
    viseme_d: {upper_lip: 1.6, lower_lip: 2, jaw: 2.6, corners: [0.5, -1.5], tongue: [7, 2], dim: 0.2}
    viseme_k: {upper_lip: 1.2, lower_lip: 1.4, jaw: 4.4, corners: [0, -1.5], tongue: [0, -4], dim: 0.3}
    viseme_ch: {upper_lip: 3.2, lower_lip: 3.8, jaw: 1, corners: [-4.5, -2], pout: [4, 4], dim: 0.25}
    viseme_s: {upper_lip: 2, lower_lip: 3.8, jaw: 0.4, corners: [2, -1.5], dim: 0.1}
    viseme_n: {upper_lip: 0.9, lower_lip: 1, jaw: 3.2, corners: [0, -1.5], tongue: [9, 3], dim: 0.35}
    viseme_r: {upper_lip: 1.4, lower_lip: 1.6, jaw: 2.4, corners: [-5.5, -2], pout: [3, 2.6], tongue: [5, -4], dim: 0.55}
    viseme_aa: {upper_lip: 2, lower_lip: 1.2, jaw: 9, corners: [-2, -2], dim: 0.2}
    viseme_e: {upper_lip: 1.8, lower_lip: 2, jaw: 5.2, corners: [1.6, -1.5], tongue: [2, 2], dim: 0.15}
    viseme_ih: {upper_lip: 2, lower_lip: 2.8, jaw: 2.4, corners: [3.4, -0.5], tongue: [3, 2], dim: 0.1}
    viseme_oh: {upper_lip: 2, lower_lip: 0.6, jaw: 7, corners: [-8, -2.5], pout: [3, 3], dim: 0.75}
    viseme_ou: {upper_lip: 0.8, lower_lip: 0.6, jaw: 3, corners: [-10.5, -2.5], pout: [5, 5], dim: 0.95}
