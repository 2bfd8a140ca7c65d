# The format is described in docs/rendering.md.
made_of: [body, arms, head, face, polo, trousers, shoes, quiff]

colours:
  skin: "#9f684c"
  blush: "#a5523e"
  palm: "#c48e70"
  nail: "#c79a86"
  lip: "#8f4c42"
  lid: "#6a3e2c"
  iris: "#7a4a24"
  lash: "#160d0a"
  brow: "#1e1410"
  hair: "#35251d"
  under_hair: "#37271f"
  polo: "#2f7f80"
  piping: "#e8e4da"
  trousers: "#9a8a6c"
  turn_up: "#9a8a6c"
  shoe: "#30343c"
  sole: "#f0ece4"
