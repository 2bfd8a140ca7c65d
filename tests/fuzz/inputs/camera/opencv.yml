%YAML:1.0
---
image_width: 640
image_height: 480
camera_matrix: !!opencv-matrix
   rows: 3
   cols: 3
   dt: d
   data: [ 520., 0., 319.5, 0., 521., 239.5, 0., 0., 1. ]
distortion_coefficients: [ 0.1, -0.2, 0., 0., 0.05 ]
