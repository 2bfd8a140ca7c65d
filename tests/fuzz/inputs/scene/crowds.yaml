floor: [6, 6]
crowds:
  - name: walkers
    count: 4
    area: [[-2, 1], [2, 2]]
    goal: [[-1, -2.5], [1, -2]]
    detail: sight
    walk_speed: 1.2
    walk_speed_sd: 0.1
    inflow: {rate: 2, at: [[-1, 2], [1, 2.5]], total: 3}
    visit: [{at: [[1, 0], [2, 1]], stay: [1, 2], facing: [0, 0]}]
    order: any
    groups: {size: [1, 2], switching: 0.1}
    guide:
      - {stroke: [[0, 2], [0, -2]], width: 1, strength: 0.5}
      - {trajectories: ../trajectories/juelich.txt, scale: 1, at: [0, 0], yaw: 0, width: 1}
    emergency: {exits: [[[-3, -1], [-2.5, 1]]], response: 1, know_exits: 0.5, need_help: 0.1, give_help: 0.5}
smoke: [{at: [2, 2], time: 0.1, seconds: 5, rate: 2}]
flocks: [{name: birds, count: 3, area: [[-2, -2], [0, 0]], species: gull, height: 3, wariness: 1}]
