# The head, with its lids shut and no mouth: face.yaml cuts both.
frames:
  face: {frame: head, at: [0, 45|51, 12], scale: 1.12|1.08}  # level with the eyes
  ear: {frame: face, at: [69|72, -13, -6], turn: [-12, -26, -8], scale: 0.9|1}

groups:
  # One egg with small additions. A jaw of its own would make lumps.
  skull:
    - {add: ellipsoid, at: [0, 26, -8], radii: [73, 86, 92]}
    - {add: cone, from: [0, -12, 17], to: [0, -57|-66, 41|43], radii: [60|64, 35|37], blend: 22}
    - {add: cone, from: [26|29, -42|-50, 16], to: [6|13, -74|-83, 54], radii: [21|29, 12|13], blend: 24}  # jaw line
    - {add: ellipsoid, at: [0, -79|-87, 63|67], radii: [15|22, 12|13, 12], blend: 14}  # chin
    - {add: ellipsoid, at: [28|31, -36|-33, 49|46], radii: [24, 27, 26|24], blend: 24}  # cheek
    - {add: ellipsoid, at: [0, -52|-57, 61], radii: [27|29, 20|22, 23], blend: 16}  # muzzle
    - {add: ellipsoid, at: [0, 26, 44], radii: [54, 34, 35|39], blend: 20}  # forehead
    - {carve: ellipsoid, at: [32, 2, 94], radii: [26, 15, 19], turn: [0, 12, 0], blend: 22}  # eye socket
    - {add: ellipsoid, at: leftEye, radii: [22.7, 22.7, 22.7], blend: 11}  # lids

  nose:
    - {add: cone, from: [0, -3, 72|75], to: [0, -25|-29, 85.5|89.5], radii: [4.5|5.5, 5.2|7], blend: 12}  # bridge
    - {add: ellipsoid, at: [0, -29|-32.5, 88.5|92.5], radii: [7.2|9.8, 7.2|8.2, 7.6], blend: 7}  # tip
    - {add: ellipsoid, at: [7.4|10.4, -31.5|-35, 82|83], radii: [5.2|6.2, 4.6|5.6, 6.5], blend: 7|9}  # wing
    - {add: cone, from: [0, -34|-38, 88|92], to: [0, -37|-41, 82|83], radii: [2.6, 2.4], blend: 5}  # septum
    - {carve: ellipsoid, at: [6|8, -37.2|-41.7, 86|88], radii: [2.7|3.7, 1.7, 3.2], turn: [0, 0, 20], blend: 2.5}  # nostril

  ear:
    - {add: ellipsoid, at: [3, 4, -3], radii: [5.5, 20, 13.5], blend: 6}
    - {add: ellipsoid, at: [2, -13, 2], radii: [4.5, 9, 7.5], blend: 8}  # lobe
    - {carve: ellipsoid, at: [9, 5, -2.5], radii: [5.5, 15.5, 10], blend: 3}  # inside the rim
    - {add: cone, from: [4, 11, -2], to: [4.5, 1, -7], radii: [2, 2], blend: 2}  # ridge
    - {add: cone, from: [4.5, 1, -7], to: [4, -7, -3], radii: [2, 1.8], blend: 2}
    - {carve: ellipsoid, at: [6, -2, 1], radii: [5.5, 6.5, 5], blend: 2.5}  # bowl
    - {add: ellipsoid, at: [4, -3, 8.5], radii: [3.5, 4.5, 3.2], blend: 3}  # tragus

  # What shows inside a collar.
  collarbones:
    - joint: upperChest
      soft: 22
      shapes:
        - {add: ellipsoid, at: [0, 60, -9], radii: [110|134, 76, 68|82], blend: 30}
        - {add: ellipsoid, at: [0, 40, 5], radii: [70, 60, 72|86], blend: 30}
    - joint: leftShoulder
      soft: 14
      shapes:
        - {add: cone, from: [-7, 11|19, -18], to: [55, -13|-5, -12], radii: [28|33, 28|33], blend: 25}

parts:
  head:
    finish: skin
    colour: skin
    mesh: {cell: 1.9, edge: 11, tolerance: 0.44}
    under: [top, hair]
    frame: face
    shapes:
      - {use: skull, joint: head, soft: 7, frame: face}
      - {use: nose, joint: head, soft: 7, frame: face}
      - use: neck
      - use: collarbones
      - {use: ear, joint: head, soft: 7, frame: ear}
    detail:
      - edge: 1.45  # mouth
        shapes: [{add: ellipsoid, at: [0, -54.5|-60.5, 85], radii: [27|29, 9, 22]}]
      - edge: 1.7  # eye
        shapes: [{add: ellipsoid, at: [32, 2, 74], radii: [18, 10, 16]}]
      - edge: 2.6  # nose
        shapes: [{add: ellipsoid, at: [0, -32|-35, 88], radii: [14, 8, 12]}]
      - edge: 4.5  # the rest of the face
        shapes: [{add: ellipsoid, at: [0, -25, 75], radii: [56, 65, 35]}]
    tints:
      - colour: blush  # cheek
        amount: 0.42|0.27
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
        shapes: [{add: ellipsoid, at: [0, -98|-107, 14], radii: [44|54, 12, 32], turn: [25, 0, 0]}]
      - colour: lash  # nostril
        amount: 0.45
        blur: 1.6
        shapes: [{add: ellipsoid, at: [6|8, -36.4|-40.9, 85.6|87.6], radii: [2.6|3.6, 1.8, 2.8]}]
      - colour: brow  # stubble
        amount: 0|0.3
        blur: 12
        shapes: [{add: ellipsoid, at: [0, -92, 50], radii: [54, 22, 46], turn: [20, 0, 0]}]
