networks:
  stay:
    actions: [go, stay]
    chances:
      danger: {p: 0.1}
      noise: {given: [danger], p: [0.1, 0.9], observed: {heard: bang}}
    utilities:
      - {given: [action, danger], values: [[0, 1], [1, -5]]}
actors:
  - name: ada
    senses: false
    do:
      - play: {clip: ../keyframes/nod.yaml, parts: [head], speed: 2, repeat: 2, curl: 0.5, wait: false}
      - loop: {do: [{wait: 0.1}], times: 2, seconds: 3, until: {near: {what: user, within: 1}}}
      - priority:
          - {if: {decides: {network: stay, to: stay}}, do: [{wait_until: {after: 1, seconds: 2}}]}
          - {whom: {not: {knows: them}}, do: [{greet: them}]}
      - choose:
          seconds: 5
          needs: {rest: {rises_in: 10, start: 0.5}}
          among:
            idle: {do: [{wait: 1}], eases: rest, habit: 1, persistence: 0.2, rest: 1}
user: {at: [1, 1], motion: ../bvh/step.bvh, scale: 0.01, up: y, bones: {hips: Hips}}
