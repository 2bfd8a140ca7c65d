# The naked body, which skin and clothes are both made from.
groups:
  pelvis:
    - joint: hips
      soft: 22
      shapes:
        - {add: ellipsoid, at: [0, 5, -8], radii: [140|138, 110, 92|96]}
        - {add: ellipsoid, at: [62, -30, -36], radii: [78|72, 88, 72|66], blend: 40}  # buttock

  torso:
    - use: pelvis
    - joint: spine
      soft: 22
      shapes:
        - {add: ellipsoid, at: [0, 40, 2], radii: [98|126, 130, 72|86], blend: 50}  # waist
    - joint: chest
      soft: 22
      shapes:
        - {add: ellipsoid, at: [0, 85, 0], radii: [112|146, 140, 88|104], blend: 50}  # ribs
        - {add: ellipsoid, at: [50|64, 98|134, 56|52], radii: [52|68, 54, 50|40], blend: 45}  # breast
    - joint: upperChest
      soft: 22
      shapes:
        - {add: ellipsoid, at: [0, 60, -9], radii: [118|150, 76, 68|82], blend: 40}
    - joint: leftShoulder
      soft: 14
      shapes:
        - {add: cone, from: [-7, 11|19, -18], to: [92|120, -33|-25, -7], radii: [28|33, 29|35], blend: 25}

  neck:
    - joint: neck
      soft: 9
      shapes:
        - {add: cone, from: [0, -20, 0], to: [0, 100, 17], radii: [41|52, 38|49], blend: 20}

  arm:
    - joint: leftUpperArm
      soft: 11
      shapes:
        - {add: cone, from: [14, 0, 0], to: leftLowerArm, radii: [39|50, 30|37], blend: 16}
        - {add: ellipsoid, at: [135, 0, 0], radii: [110, 35|46, 37|49], blend: 14}
    - joint: leftLowerArm
      soft: 6
      shapes:
        - {add: cone, from: leftLowerArm, to: [220, 0, 0], radii: [30|37, 17|20], blend: 4}
        - {add: ellipsoid, at: [82, 0, 0], radii: [95, 29|36, 32|40], blend: 18}
        # Two bones side by side make the wrist wider than it is thick.
        - {add: cone, from: [122, 0, 7], to: [220, 0, 7], radii: [20|24, 15|17.5], blend: 10}
        - {add: cone, from: [122, 0, -7], to: [220, 0, -7], radii: [20|24, 15|17.5], blend: 10}

  leg:
    - joint: leftUpperLeg
      soft: 14
      shapes:
        - {add: cone, from: [-2, -15, 0], to: leftLowerLeg, radii: [80, 47|53], blend: 30}
    - joint: leftLowerLeg
      soft: 10
      shapes:
        - {add: cone, from: leftLowerLeg, to: [8, -395, -26], radii: [46|52, 27|31], blend: 6}
        - {add: ellipsoid, at: [4, -135, -20], radii: [47|51, 125, 52|56], blend: 30}  # calf

  body:
    - use: torso
    - use: neck
    - use: arm
    - use: leg

  elbow_folds:
    - frame: leftLowerArm
      shapes:
        - {add: cone, from: [-26, -12, 24|30], to: [-8, 20, 20|26], radii: [8, 7], blend: 10}
        - {add: cone, from: [24, -16, 22|28], to: [14, 18, 24|30], radii: [8, 7], blend: 10}
