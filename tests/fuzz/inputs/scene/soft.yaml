things:
  - {name: ball, sphere: 0.04, at: [0, 0.2, 0], mass: 0.05, soft: {modulus: 50000, poisson: 0.4}}
