# Two shopping streets, 9 m wide, that cross at the origin. Each ends at 19 m in a lane that turns
# out of sight. The paving is at y = 0.
format: 1
materials:
  paving: {colour: "#c9bfae", roughness: 0.95}
  band: {colour: "#a79c8c", roughness: 0.95}
  ochre: {colour: "#e2bd82", roughness: 0.95, glow: 0.12}
  clay: {colour: "#cf9679", roughness: 0.95, glow: 0.12}
  sage: {colour: "#adbfa4", roughness: 0.95, glow: 0.12}
  cream: {colour: "#efe3cb", roughness: 0.95, glow: 0.12}
  trim: {colour: "#fbf4e8", roughness: 0.6, glow: 0.15}
  pane: {colour: "#5b7688", roughness: 0.15}
  red: {colour: "#c8463c", pattern: cloth}
  teal: {colour: "#4d8f8b", pattern: cloth}
  iron: {colour: "#39423f", roughness: 0.5}
  lamp: {colour: "#fff0d0", glow: 0.8}
  bark: {colour: "#a08064", roughness: 1}
  leaves: {colour: "#7db277", roughness: 1, glow: 0.1}
parts:
  - {box: [48, 0.2, 48], at: [0, -0.1, 0], material: paving}
  - {lathe: [[3.4, 0.003], [3, 0.003]], sides: 48, material: band}
  - {lathe: [[1.2, 0.003], [0, 0.003]], sides: 32, material: band}
  # One street and the block beside it, four times round.
  - copies: {count: 4, turn: [0, 90, 0]}
    material: [ochre, clay, sage, cream]
    group:
      - {box: [14.5, 9.5, 14.5], at: [11.75, 4.75, 11.75]}
      - {box: [15, 0.3, 15], at: [11.75, 9.5, 11.75], material: trim}
      - {box: [14.7, 0.18, 14.7], at: [11.75, 3.6, 11.75], material: trim}
      - {box: [24, 11, 0.6], at: [0, 5.5, 23.3]}
      - {box: [0.6, 6, 4], at: [11.3, 3, 21], mirror: [x]}
      - {box: [9, 0.006, 0.3], at: [0, 0, 5], copies: {count: 5, step: [0, 0, 3.5]}, material: band}
      - at: [-3.4, 2, 23]
        copies: {count: 3, step: [3.4, 0, 0]}
        group: [{box: [1.3, 1.8, 0.06], copies: {count: 3, step: [0, 3.2, 0]}, material: pane}]
      - mirror: [x]
        group:
          - at: [4.5, 0, 6.6]
            copies: {count: 4, step: [0, 0, 3.45]}
            material: [red, teal]
            group:
              - {box: [0.04, 2.3, 2.7], at: [0, 1.6, 0], material: trim}
              - {box: [0.06, 2.1, 1.2], at: [0, 1.6, 0.64], mirror: [z], material: pane}
              - {box: [1.1, 0.05, 2.8], turn: [0, 0, 22], at: [-0.5, 2.95, 0]}
              - at: [0, 5.2, 0]
                copies: {count: 2, step: [0, 2.6, 0]}
                group:
                  - {box: [0.08, 1.7, 1.4], material: trim}
                  - {box: [0.1, 1.5, 0.56], at: [0, 0, 0.32], mirror: [z], material: pane}
      - {tube: [[3.9, 0, 5, 0.07], [3.9, 3.7, 5, 0.04]], sides: 8, material: iron}
      - {sphere: 0.22, sides: 12, at: [3.9, 3.85, 5], material: lamp}
      - at: [-2.6, 0, 11.5]
        group:
          - {box: [0.7, 0.45, 0.7], at: [0, 0.225, 0], material: band}
          - {tube: [[0, 0.4, 0, 0.09], [0, 3, 0, 0.06]], sides: 8, material: bark}
          - {sphere: 1.05, sides: 12, at: [0, 3.6, 0], material: leaves}
          - {sphere: 0.7, sides: 10, at: [0.3, 3.1, 0.65], mirror: [z], material: leaves}
