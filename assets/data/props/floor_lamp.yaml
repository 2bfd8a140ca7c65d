# A shade on three legs. Put one of the scene's lamps at its bulb, 1.45 m up.
format: 1
materials:
  walnut: {colour: "#8a5a3a", roughness: 0.5}
  brass: {colour: "#d6a650", roughness: 0.35, metallic: 0.7}
  shade: {colour: "#ffe3b0", glow: 0.75, roughness: 1, shadow: false}
parts:
  - {tube: [[0, 0, 0.25, 0.011], [0, 1.12, 0.015, 0.017]], copies: {count: 3, turn: [0, 120, 0]}, material: walnut}
  - {lathe: [[0, 1.08], [0.042, 1.08], [0.042, 1.15], [0.01, 1.16], [0.01, 1.4], [0, 1.4]], round: 0.008, sides: 14, material: brass}
  - {sphere: 0.045, sides: 10, at: [0, 1.44, 0], material: shade}
  - {lathe: [[0.235, 1.3], [0.245, 1.3], [0.175, 1.62], [0.165, 1.62], [0.235, 1.3]], sides: 32, material: shade}
