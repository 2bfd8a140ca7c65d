# The format is described in docs/rendering.md.
made_of: [body, arms, head, face, jacket, trousers, shoes, bob]

colours:
  skin: "#ecb597"
  blush: "#e8857c"
  palm: "#f2b9a4"
  nail: "#f3c4b8"
  lip: "#cf6f6c"
  lid: "#bf7d6c"
  iris: "#5d8058"
  lash: "#24140f"
  brow: "#52301f"
  hair: "#6b3a22"
  under_hair: "#502a17"
  jacket: "#d99a3c"
  ribbing: "#b87a2a"
  shirt: "#f2ece0"
  trousers: "#36506e"
  turn_up: "#6c85a0"
  shoe: "#c8584a"
  sole: "#f0ece4"
