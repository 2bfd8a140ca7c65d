format: 1
gestures:
  - name: circle
    hands: 1
    tolerance: 0.2
    examples:
      - [[0, 0, 1, 0, -1, 0], [0.3, 0.3, 1, 0, -1, 0], [0, 0.6, 1, 0, -1, 0], [-0.3, 0.3, 1, 0, -1, 0]]
