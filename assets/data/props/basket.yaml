# Open at the top: 46 cm across and 15 cm high.
format: 1
materials:
  wicker: {colour: "#d2a868", pattern: cloth, roughness: 0.9}
  band: {colour: "#a9793f", roughness: 0.8}
parts:
  - {lathe: [[0, 0], [0.19, 0], [0.225, 0.14], [0.215, 0.14], [0.182, 0.012], [0, 0.012]], sides: 32, material: wicker}
  - {lathe: [[0.222, 0.132], [0.232, 0.141], [0.222, 0.15], [0.212, 0.141], [0.222, 0.132]], round: 0.006, sides: 32, material: band}
