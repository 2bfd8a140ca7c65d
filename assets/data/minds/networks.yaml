# Each `p` is the chance of yes, for no and then yes of what is given, the last changing fastest.

# Is it an acquaintance who would be glad of it, and who would notice?
greet:
  actions: [pass_by, greet]
  chances:
    acquainted: {p: 0.5, observed: {knows: them}}
    fond: {p: 0.5, observed: {likes: them, not: {resents: them}}}
    sociable: {p: 0.5, observed: {trait: sociable}}
    close: {p: 0.5, observed: {near: {what: them, within: 6}}}
    done_already: {p: 0.5, observed: {greeted: them}}
    busy: {p: 0.3}
    hurries: {given: [busy], p: [0.05, 0.6], observed: {hurries: them}}
    has_company: {given: [busy], p: [0.1, 0.6], observed: {has_company: them}}
    looks_my_way: {given: [busy], p: [0.45, 0.15], observed: {faces_me: them}}
    would_notice: {given: [close, looks_my_way], p: [0.05, 0.3, 0.6, 0.98]}
    answers: {given: [action, would_notice, busy], p: [0, 0, 0, 0, 0, 0, 0.95, 0.6]}
  utilities:
    - {given: [action, answers], values: [[0, 0], [-1.5, 0]]}
    - {given: [answers, acquainted, fond], values: [[0, 0, 0, 0], [-2, 0.5, -1, 3]]}
    - {given: [action, sociable], values: [[0, 0], [-0.3, 0.5]]}
    - {given: [action, done_already], values: [[0, 0], [0, -10]]}

# Would they have her company?
join:
  actions: [keep_apart, join]
  chances:
    acquainted: {p: 0.5, observed: {knows: them}}
    fond: {p: 0.5, observed: {likes: them, not: {resents: them}}}
    sociable: {p: 0.5, observed: {trait: sociable}}
    just_talked: {p: 0.5, observed: {chatted: {who: them, seconds: 40}}}
    willing: {given: [acquainted], p: [0.4, 0.7]}
    walks: {given: [willing], p: [0.7, 0.12], observed: {moves: them}}
    welcoming: {given: [willing], p: [0.2, 0.8], observed: {welcoming: them}}
    looks_my_way: {given: [willing], p: [0.25, 0.4], observed: {faces_me: them}}
    has_company: {given: [willing], p: [0.3, 0.45], observed: {has_company: them}}
  utilities:
    - {given: [action, willing, fond], values: [[0, 0, 0, 0], [-4, -2, -1.5, 3.5]]}
    - {given: [action, sociable], values: [[0, 0], [-0.5, 0.8]]}
    - {given: [action, just_talked], values: [[0, 0], [0, -6]]}

# Is someone in trouble, and is it for her to see to?
help:
  actions: [carry_on, help]
  chances:
    in_trouble: {p: 0.02}
    down: {given: [in_trouble], p: [0.02, 0.8], observed: {is_down: them}}
    cried: {given: [in_trouble], p: [0.001, 0.6], observed: {cried_for_help: them}}
    attended: {p: 0.2, observed: {has_company: them}}
    helpful: {p: 0.5, observed: {trait: helpful}}
    acquainted: {p: 0.5, observed: {knows: them}}
    frightened: {p: 0.1, observed: {feels: {emotion: fear, above: 0.4}}}
    needs_her: {given: [in_trouble, attended], p: [0, 0, 1, 0.2]}
  utilities:
    - {given: [action, needs_her, helpful], values: [[0, 0, -0.5, -6], [-1.5, -1.5, -1, 0]]}
    - {given: [action, needs_her, acquainted], values: [[0, 0, 0, -2], [0, 0, 0, 0]]}
    - {given: [action, frightened], values: [[0, 0], [0, -3]]}
