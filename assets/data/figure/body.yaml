# The naked body, which skin and clothes are both sampled from, in Thalmann's three layers.
# Bone is thinly padded, muscle lies on it and swells as joints bend, and fat lies over both.
groups:
  pelvis:
    - joint: hips
      soft: 22
      shapes:
        # Bone
        - {add: ellipsoid, at: [0, 5, -8], radii: [140|138, 110, 92|96], pad: 14|12fat}
        # Muscle
        - {add: ellipsoid, at: [62, -30, -36], radii: [78|72, 88, 72|66], pad: 3muscle+16|11fat-3age, blend: 40}

  collarbone:
    - {joint: leftShoulder, soft: 14, add: cone, from: [-6, -16|-10, 40|50+7fat], to: [50, -10|-6, 16|24+5fat], radii: [7, 7], blend: 14}

  torso:
    - use: pelvis
    # Bone
    - {joint: chest, soft: 22, add: ellipsoid, at: [0, 85, 0], radii: [112|146, 140, 88|104], pad: 15fat+3muscle, blend: 50}
    - {joint: upperChest, soft: 22, add: ellipsoid, at: [0, 60, -9-7age], radii: [118|150, 76, 68|82], pad: 8fat, blend: 40}
    - use: collarbone
    # Muscle
    - pad: 5muscle+6fat
      shapes:
        - {joint: spine, soft: 22, add: ellipsoid, at: [0, 40, 2], radii: [98|122-4muscle, 130, 72|84-4muscle], blend: 50}  # waist
        - {joint: chest, soft: 22, add: ellipsoid, at: [54|72, 120, -26], radii: [48|62, 90, 50|58], blend: 24}  # lat
        - {joint: chest, soft: 22, add: ellipsoid, at: [50|64, 134, 30|52], radii: [52|68, 54, 34|40], blend: 30|45}  # pectoral
        - {joint: leftShoulder, soft: 14, add: cone, from: [-7, 11|19, -18], to: [92|120+12fat, -33|-27, -7], radii: [28|33, 28|33], blend: 25}  # trapezius
        - {joint: upperChest, soft: 16, add: ellipsoid, at: [104|130+12fat, 42, -12], radii: [38|42, 56, 47|56], blend: 20}  # walls of the armpit
    # Fat
    - {joint: chest, soft: 22, add: ellipsoid, at: [50, 98-10age, 56|30+12fat], radii: [52, 54, 50], pad: 10fat, blend: 45|10}  # breast
    - {joint: spine, soft: 22, add: ellipsoid, at: [0, 10, 6+16|24fat+6age], radii: [84|104, 100, 58|68], pad: 46fat+12age, blend: 40}  # belly

  neck:
    - {joint: neck, soft: 9, add: cone, from: [0, -20, 0], to: [0, 100, 17], radii: [41|52, 38|49], pad: 2muscle+5fat, blend: 20}

  upper_arm:
    - joint: leftUpperArm
      soft: 13
      shapes:
        # Bone, and the fat round it
        - {add: cone, from: [14, 0, 0], to: leftLowerArm, radii: [37|46, 29|35], pad: 7fat, blend: 34}
        - {add: ellipsoid, at: [125, 0, -3], radii: [110, 29|35, 30|37], pad: 16fat, blend: 10}
        # Muscle
        - pad: 3|5muscle+7fat-2age
          shapes:
            - {add: ellipsoid, at: [46, 7, 0], radii: [64, 33|42, 36|46], blend: 10, swells: {with: shoulder, at: [20, 33|42, 0], by: [0, 4|6, 0]}}  # deltoid
            - {add: ellipsoid, at: [152, 0, 10|13], radii: [74, 26|32, 25|31], blend: 10, swells: {with: elbow, at: [0, 0, 25|31], by: [-3, 0, 8|13+3muscle]}}  # biceps
            - {add: ellipsoid, at: [128, 2, -10|-14], radii: [84, 28|35, 26|33], blend: 10, swells: {with: shoulder, at: [-70, -50|-60, 10], by: [0, 11|16, 0]}}  # triceps, which hollows the armpit

  arm:
    - use: upper_arm
    - joint: leftLowerArm
      soft: 6
      shapes:
        # Bone. Two side by side make the wrist wider than it is thick.
        - {add: cone, from: leftLowerArm, to: [220, 0, 0], radii: [29|35+7fat, 17|20+2fat], blend: 4}
        - {add: cone, from: [122, 0, 7], to: [220, 0, 7], radii: [19|23+4fat, 14.5|17+1.5fat], blend: 10}
        - {add: cone, from: [122, 0, -7], to: [220, 0, -7], radii: [19|23+4fat, 14.5|17+1.5fat], blend: 10}
        - {add: ellipsoid, at: [4, 0, -20|-25-6fat], radii: [16, 13, 12], blend: 12}  # elbow
        # Muscle
        - {add: ellipsoid, at: [72, 0, 1], radii: [88, 29|36, 32|39], pad: 3muscle+6fat-1age, blend: 16}

  thigh:
    - joint: leftUpperLeg
      soft: 16
      shapes:
        # Bone, and the fat round it
        - {add: cone, from: [-2+8fat, -15, 0], to: leftLowerLeg, radii: [79+12fat, 45|50+9fat], blend: 30}
        # Muscle
        - {add: ellipsoid, at: [8+6fat, -190, 14], radii: [56|60, 165, 58|62], pad: 5muscle+13fat-3age, blend: 14, swells: {with: knee, at: [0, 0, 60], by: [0, 0, 9]}}

  leg:
    - use: thigh
    - joint: leftLowerLeg
      soft: 10
      shapes:
        # Bone
        - {add: cone, from: leftLowerLeg, to: [8, -395, -26], radii: [44|49+9fat, 26|30+2fat], blend: 6}
        - {add: ellipsoid, at: [0, 8, 31|36+8fat], radii: [22, 28, 16], blend: 16}  # kneecap
        # Muscle
        - {add: ellipsoid, at: [4, -130, -22], radii: [46|50, 115, 50|54], pad: 3muscle+8fat-2age, blend: 26, swells: {with: ankle, at: [0, 15, -50], by: [0, 3, -9]}}  # calf

  body:
    - use: torso
    - use: neck
    - use: arm
    - use: leg
