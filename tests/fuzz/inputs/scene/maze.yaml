grid: {maze: [2, 2]}
actors: [{name: ada, at: [1, 1], do: [{walk_to: [4, 0, 4]}]}]
