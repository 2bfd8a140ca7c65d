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

  # Lids close by a share of the eye's height, lips part by millimetres, the jaw drops by degrees.
  morphs:
    blink: {upper_lid: 0.82, lower_lid: 0.2}
    soft_smile:
      lower_lid: 0.08
      pulls:
        - {at: [26|29+2.5mouth, -52|-58-3.5length, 72], radii: [14, 15, 30], by: [2.6, 3.1, -2]}  # mouth corner
        - {at: [38, -30, 70], radii: [19, 16, 30], by: [0.6, 1.4, 1.5]}  # cheek
    smile:
      upper_lid: 0.06
      lower_lid: 0.17
      upper_lip: 2.6
      lower_lip: 2.8
      jaw: 1.2
      pulls:
        - {at: [28|31+2.5mouth, -52|-58-3.5length, 70], radii: [15, 16, 30], by: [4.4, 4.2, -3.5]}  # mouth corner
        - {at: [38, -30, 70], radii: [19, 16, 30], by: [1.2, 2.2, 2.4]}  # cheek
        - {at: [30, 26, 75], radii: [24, 10, 30], by: [0, 1.6, 0]}  # brow
    frown:
      upper_lid: 0.14
      lower_lid: 0.1
      pulls:
        - {at: [15, 21, 80], radii: [15, 11, 30], by: [-2.5, -5, 1]}  # inner brow
        - {at: [48, 23, 65], radii: [14, 10, 30], by: [0, 1, 0]}  # outer brow
        - {at: [25|28+2.5mouth, -54|-60-3.5length, 72], radii: [12, 13, 30], by: [-1, -4.6, 0]}  # mouth corner
        - {at: [0, -72|-78-4length, 85], radii: [16, 10, 30], by: [0, 0.8, 0.8]}  # chin
    surprise:
      upper_lid: -0.1
      upper_lip: 2.6
      lower_lip: 1
      jaw: 6.5
      pulls:
        - {at: [25, 27, 75], radii: [26, 15, 30], by: [0, 6, 0]}  # brow
        - {at: [23|26+2.5mouth, -54|-60-3.5length, 75], radii: [12, 14, 30], by: [-5.5, -2, 3]}  # mouth corner
    jaw_open: {upper_lip: 1.6, jaw: 9}
