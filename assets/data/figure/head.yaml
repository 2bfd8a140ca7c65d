# The head, with its lids shut and no mouth: face.yaml cuts both.
frames:
  face: {frame: head, at: [0, 45|51, 12], scale: 1.12|1.08}  # level with the eyes
  nose: {frame: face, at: [0, -29|-32.5-1.5nose-1age-2length-1.4bridge, 88.5|92.5+3nose]}  # its tip
  ear: {frame: face, at: [69|72+1cheeks+2fat, -13, -6], turn: [-12, -26, -8], scale: 0.9|1+0.08age}

groups:
  # One egg with small additions. A jaw of its own would make lumps.
  skull:
    - {add: ellipsoid, at: [0, 26, -8], radii: [73, 86, 92]}
    - {add: cone, from: [0, -12, 17], to: [0, -57|-66-2chin-4length, 41|43], radii: [60|64+2cheeks+2fat-1length, 36|37+1.6|1jaw+2fat], blend: 22}
    - {add: cone, from: [27|29+4jaw+5fat, -42|-50-6|4jaw-4fat-3length, 16], to: [8|13+3|4jaw, -74|-83-3chin-5length, 54], radii: [21|28+2jaw+4fat, 12|13], blend: 24}  # jaw line
    - {add: ellipsoid, at: [0, -79|-87-3chin-5length, 63|67+3chin], radii: [16|21+2.5|4jaw, 12|13, 12], blend: 14}  # chin
    - {add: ellipsoid, at: [28|31+2.4|3cheeks+3fat, -36|-33+1.5|3cheeks-4age-2length, 49|46], radii: [24, 27, 26|24], pad: 1.2|1cheeks+3fat-1age, blend: 24}  # cheek
    - {add: ellipsoid, at: [0, -52|-57-3.5length, 61], radii: [27|29+1.5mouth, 20|22, 23+1.3lips], blend: 16}  # muzzle
    - {add: ellipsoid, at: [0, 26, 44], radii: [54, 34, 35|38+1brows], blend: 20}  # forehead
    - {add: ellipsoid, at: [0, -70|-78-4length, 26], radii: [20, 10, 22], pad: 17fat+6age, blend: 16}  # under the chin
    - {add: ellipsoid, at: [28|32, -62|-68-4length, 46], radii: [6, 8, 8], pad: 8age+4fat, blend: 10}  # jowl
    - {carve: ellipsoid, at: [32, 2, 94], radii: [26, 15+2age, 19+1age+0.5lids], turn: [0, 12, 0], blend: 22}  # eye socket
    - {add: ellipsoid, at: leftEye, radii: [22.7, 22.7, 22.7], blend: 11}  # lids

  nose:
    - {add: cone, from: [0, -3, 72|75+2nose+2.5bridge], to: [0, -25|-29-1nose-2length, 85.5|89.5+3nose+1.6bridge], radii: [4.5|5.5, 5.2|7], pad: 0.7nostrils, blend: 12}  # bridge
    - frame: nose
      shapes:
        - {add: ellipsoid, at: [0, 0, 0], radii: [7.4|9.4+1.4nostrils, 7.2|8.2, 7.6], pad: 0.7age, blend: 7}  # tip
        - {add: ellipsoid, at: [8.1|10.4+2.1nostrils, -2.5+0.9bridge, -6.5|-9.5-1.5nose], radii: [5.2|6.2, 4.6|5.6, 6.5], pad: 0.6nostrils, blend: 7|8}  # wing
        - {add: cone, from: [0, -5|-5.5, -0.5], to: [0, -8|-8.5, -6.5|-9.5-2nose], radii: [2.6, 2.4], blend: 5}  # septum
        - {carve: ellipsoid, at: [6.4|8+1.5nostrils, -8.2|-9.2+0.7bridge, -2.5|-4.5], radii: [2.7|3.7, 1.7, 3.2], turn: [0, 0, 20], blend: 2.5}  # nostril

  ear:
    - {add: ellipsoid, at: [3, 4, -3], radii: [5.5, 20, 13.5], blend: 6}
    - {add: ellipsoid, at: [2, -13, 2], radii: [4.5, 9, 7.5], blend: 8}  # lobe
    - {carve: ellipsoid, at: [9, 5, -2.5], radii: [5.5, 15.5, 10], blend: 3}  # inside the rim
    - {add: cone, from: [4, 11, -2], to: [4.5, 1, -7], radii: [2, 2], blend: 2}  # ridge
    - {add: cone, from: [4.5, 1, -7], to: [4, -7, -3], radii: [2, 1.8], blend: 2}
    - {carve: ellipsoid, at: [6, -2, 1], radii: [5.5, 6.5, 5], blend: 2.5}  # bowl
    - {add: ellipsoid, at: [4, -3, 8.5], radii: [3.5, 4.5, 3.2], blend: 3}  # tragus

  head_and_body:
    - {use: skull, joint: head, soft: 7, frame: face}
    - use: torso
    - use: neck
    - use: upper_arm

  # What shows inside a collar.
  neck_base:
    - joint: upperChest
      soft: 22
      shapes:
        - {add: ellipsoid, at: [0, 60, -9], radii: [110|134, 76, 68|82], pad: 7fat, blend: 30}
        - {add: ellipsoid, at: [0, 40, 5], radii: [70, 60, 72|86], pad: 10fat, blend: 30}
    - joint: leftShoulder
      soft: 14
      shapes:
        - {add: cone, from: [-7, 11|19, -18], to: [55, -13|-5, -12], radii: [28|33, 28|32], pad: 5muscle+6fat, blend: 25}

parts:
  head:
    finish: skin
    colour: skin
    mesh: {cell: 1.9, edge: 11, tolerance: 0.44}
    moves_with: head_and_body
    under: [top, hair]
    frame: face
    shapes:
      - {use: skull, joint: head, soft: 7, frame: face}
      - {use: nose, joint: head, soft: 7, frame: face}
      - use: neck
      - use: neck_base
      - use: collarbone
      - {use: ear, joint: head, soft: 7, frame: ear}
    detail:
      - edge: 1.45  # mouth
        shapes: [{add: ellipsoid, at: [0, -54.5|-60.5-3.5length, 85], radii: [27|29+3mouth, 9+2lips, 22]}]
      - edge: 1.7  # eye
        shapes: [{add: ellipsoid, at: [32, 2, 74], radii: [18, 10, 16]}]
      - edge: 2.6  # nose
        shapes: [{add: ellipsoid, at: [0, -32|-35-2length, 88], radii: [14, 8, 12]}]
      - edge: 2.6  # where it creases: the brow, and from the nose to the mouth
        shapes:
          - {add: ellipsoid, at: [0, 28, 80], radii: [30, 24, 20]}
          - {add: cone, from: [16|18, -30|-33-2length, 78], to: [29|32+2mouth, -56|-62-3.5length, 68], radii: [8, 9]}
      - edge: 4.5  # the rest of the face
        shapes: [{add: ellipsoid, at: [0, -25, 75], radii: [56, 65, 35]}]
    tints:
      - colour: blush  # cheek
        amount: 0.42|0.27+0.2|0.08rouge
        blur: 18
        shapes: [{add: ellipsoid, at: [41, -27, 68], radii: [13, 9, 18]}]
      - colour: blush  # nose
        amount: 0.35|0.25
        blur: 9
        shapes: [{add: ellipsoid, at: [0, -30, 96], radii: [9, 7, 9]}]
      - colour: blush  # ear
        amount: 0.45
        blur: 10
        shapes: [{add: ellipsoid, at: [84, -10, -10], radii: [8, 24, 18]}]
      - colour: lid  # under the jaw, to part face from neck
        amount: 0.5
        blur: 14
        shapes: [{add: ellipsoid, at: [0, -98|-107-4length, 14], radii: [44|54, 12, 32], turn: [25, 0, 0]}]
      - colour: lash  # nostril
        amount: 0.45
        blur: 1.6
        shapes: [{frame: nose, add: ellipsoid, at: [6.4|8+1.5nostrils, -7.4|-8.4+0.7bridge, -2.9|-4.9], radii: [2.6|3.6, 1.8, 2.8]}]
      - colour: stubble
        amount: 0|0.12+0.62beard
        blur: 7
        shapes:
          - {add: ellipsoid, at: [0, -80-4length, 38], radii: [80, 32, 66], turn: [32, 0, 0]}
          - {add: ellipsoid, at: [0, -52-3length, 84], radii: [30, 8, 20], blend: 6}
          - {add: cone, from: [68, -10, 14], to: [52, -56, 26], radii: [12, 18], blend: 10}
          - {carve: ellipsoid, at: [0, -67-3.5length, 86], radii: [22, 9, 20], blend: 6}
      - colour: lid  # the lines of age: under the eye, and from the nose to the mouth
        amount: 0.08+0.75age
        blur: 3.2
        shapes:
          - {add: box, at: [25|28+2mouth, -44|-49-3length, 80], half: [0.5, 14, 30], turn: [0, 0, 34]}
          - {add: box, at: [27, -15, 80], half: [9, 0.1, 30], turn: [0, 0, -20]}
    folds:
      - {at: [0, 44, 80], radii: [46, 15, 40], along: [-0.06, 1, 0], every: 10, slope: 0.15age, wander: 0.15}
      - {at: [42, 0, 62], radii: [20, 12, 14], round: [0.5, 0, 0.85], every: 32, slope: 0.22age}
