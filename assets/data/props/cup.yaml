# Upside down, standing on its rim: 7.4 cm across and 9.5 cm high.
format: 1
materials:
  lacquer: {colour: "#c2412f", roughness: 0.35}
  brass: {colour: "#c99b4c", roughness: 0.35, metallic: 0.7}
parts:
  - {lathe: [[0.0366, 0.008], [0.028, 0.095], [0, 0.095]], round: 0.005, sides: 28, material: lacquer}
  - {lathe: [[0.0345, 0], [0.037, 0], [0.0366, 0.008]], sides: 28, material: brass}
  - {lathe: [[0, 0.092], [0.0255, 0.092], [0.0345, 0]], sides: 28, material: lacquer}
