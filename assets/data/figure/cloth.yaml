# What garments have in common.
frames:
  neckline: {frame: neck, at: [0, 0|8, 6], turn: [25, 0, 0]}

groups:
  # Cloth spans the body's hollows, and hangs from its crests.
  draped_torso:
    - use: torso
    - {frame: hips, add: cone, from: [38|48, 50, -4], to: [30|46, 280, 6|2], radii: [90|98+16fat, 80|92+16fat], blend: 20|30}
    - {frame: chest, add: ellipsoid, at: [0, 95-10age, 54|40+12fat], radii: [66, 50, 46], pad: 10fat, blend: 30}

  long_sleeve:
    - use: arm
    - {frame: leftLowerArm, add: cone, from: [-150, 0, 2], to: [-10, 0, 0], radii: [33|42, 32|38], pad: 2muscle+9fat, blend: 10}
    - {frame: leftLowerArm, add: cone, to: [122, 0, 0], radii: [32|38, 30|34], pad: 5fat, blend: 8}

  short_sleeve:
    - use: upper_arm
    - {frame: leftUpperArm, add: cone, from: [60, 0, 0], to: [170, -2, 2], radii: [33|42, 36|46], pad: 3|5muscle+11fat, blend: 8}

  # Raised a little, it leaves a seam round the armhole.
  set_in_sleeve:
    - {frame: leftUpperArm, add: cone, from: [10, 22, 0], to: [500, 0, 0], radii: [100|116+10fat, 60]}
    - {frame: leftUpperArm, keep: box, at: [330, 220, 0], half: [400, 600, 200], turn: [0, 0, 33]}

  round_neck:
    - {frame: neckline, add: cone, from: [0, 10, 4], to: [0, 140, 4], radii: [56|65, 110], pad: 2muscle+5fat}
    - {frame: neckline, add: ellipsoid, at: [0, 36, -20], radii: [70|80, 56, 84], blend: 10}

  hips_and_legs:
    - use: torso
    - use: leg

  top_detail:
    - edge: 9  # cuff
      shapes: [{frame: leftLowerArm, add: ellipsoid, at: [170, 0, 0], radii: [36, 50, 50]}]
    - edge: 5.5
      shapes: [{frame: neck, add: ellipsoid, at: [0, -5, 12], radii: [70, 40, 80]}]
    - edge: 10  # armpit
      shapes: [{frame: leftUpperArm, add: ellipsoid, at: [35, -30, 0], radii: [35, 35, 70]}]
    - edge: 12
      shapes: [{frame: leftLowerArm, add: ellipsoid, radii: [30, 50, 50]}]

  top_folds:
    - {frame: leftLowerArm, at: [-5, 0, 26], radii: [85, 62, 60], along: [1, 0.2, 0], every: 33, slope: 0.62, wander: 0.9, with: elbow}
    - {frame: leftLowerArm, at: [128, 0, 0], radii: [42, 70, 70], along: [1, -0.5, 0.3], every: 30, slope: 0.36, wander: 0.9}
    - {frame: leftUpperArm, at: [36, -52|-62, 0], radii: [78, 70, 130], round: [0, 0, 1], every: 36, slope: 0.3, wander: 0.5}
    - {frame: hips, at: [135, 100, 0], radii: [105, 120, 200], along: [-1, 0.9, 0], every: 56, slope: 0.27, wander: 0.8}

  top_swings:
    - {joint: hips, from: [80, 210, 90], to: [85, 0, 105], period: 0.42, reach: 18, width: 120}
    - {joint: hips, from: [80, 210, -90], to: [85, 0, -115], period: 0.42, reach: 14, width: 120}

  leg_folds:
    - {frame: leftUpperLeg, at: [-10, -45, 80], radii: [95, 65, 75], along: [-0.5, 1, 0], every: 36, slope: 0.5, wander: 0.7, with: hip}
    - {frame: leftUpperLeg, at: [-10, -125, -80], radii: [80, 45, 60], along: [-0.3, 1, 0], every: 40, slope: 0.3, wander: 0.6}
    - {frame: leftLowerLeg, at: [0, 0, -30], radii: [90, 100, 85], along: [0.15, 1, -0.3], every: 34, slope: 0.6, wander: 1, with: knee}
    - {frame: leftFoot, at: [0, 105, 0], radii: [110, 90, 110], along: [0.3, 1, 0.5], every: 42, slope: 0.45, wander: 1.2}

  # Raised a little, the front leaves seams down both sides of the leg.
  leg_front:
    - {add: box, at: [0, 500, 300], half: [400, 600, 300], turn: [1.5, 0, 0]}
    - {frame: hips, carve: ellipsoid, at: [150|148+14fat, 30, 60], radii: [66, 72, 160]}  # pocket
  back_pocket:
    - {frame: hips, add: box, at: [72, -34, -130], half: [42, 46, 70], round: 14, turn: [0, 0, 6]}
