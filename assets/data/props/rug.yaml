# A round, ringed rug, 2.5 m across.
format: 1
materials:
  wool: {colour: "#f3e6cf", pattern: cloth, roughness: 1}
  rust: {colour: "#c9714f", pattern: cloth, roughness: 1}
  sand: {colour: "#e5c08b", pattern: cloth, roughness: 1}
parts:
  - {lathe: [[1.25, 0], [1.24, 0.005], [1.17, 0.005]], sides: 72, material: rust}
  - {lathe: [[1.17, 0.005], [1.09, 0.005]], sides: 72, material: wool}
  - {lathe: [[1.09, 0.005], [1.06, 0.005]], sides: 72, material: rust}
  - {lathe: [[1.06, 0.005], [0.8, 0.005]], sides: 72, material: wool}
  - {lathe: [[0.8, 0.005], [0.64, 0.005]], sides: 72, material: sand}
  - {lathe: [[0.64, 0.005], [0.33, 0.005]], sides: 72, material: wool}
  - {lathe: [[0.33, 0.005], [0, 0.005]], sides: 72, material: sand}
