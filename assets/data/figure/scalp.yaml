# What hair styles have in common, in the face's frame.
groups:
  close_cap:
    - {add: ellipsoid, at: [0, 27, -8], radii: [76, 88, 95]}
    - {add: ellipsoid, at: [0, -14, -6], radii: [67|69+4fat, 54, 70|72+2fat], blend: 24}

  # Where no hair grows.
  hairline:
    - {add: box, at: [0, -17+0|7age, 92], half: [55|57, 82|84, 66], round: 40|24, blend: 14}  # face
    - {add: ellipsoid, at: [62, -2, 58], radii: [20, 34, 28], blend: 14}  # temple
    - {add: box, at: [0, -56|-62, 62], half: [120, 48, 84], round: 5, blend: 8}  # cheek
    - {add: ellipsoid, at: [75, -16, -9], radii: [32, 28, 19], blend: 10}  # ear
    - {add: ellipsoid, at: [74, -48, -22], radii: [28, 34, 30], blend: 14}  # behind the ear
    - {add: box, at: [0, -142, 0], half: [200, 92, 200], turn: [-18, 0, 0], blend: 24}  # nape
