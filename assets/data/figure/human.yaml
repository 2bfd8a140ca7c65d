# What everyone has. A hair style, a top, a bottom and shoes are read after it, from their folders.
# The format is described in docs/rendering.md.
made_of: [body, arms, head, face, cloth, scalp]

# `skin`, `iris`, `hair`, `top`, `bottom` and `shoes` are the person's own.
colours:
  blush: {colour: skin, times: [1, 0.54, 0.66]}
  palm: {colour: skin, toward: "#f2b9a4", by: 0.35}
  nail: {colour: skin, toward: "#f3c4b8", by: 0.3}
  lip: {colour: skin, times: [0.75|0.76-0.06|0rouge, 0.36|0.5-0.15|0.04rouge, 0.5|0.64-0.13|0.04rouge]}
  lid: {colour: skin, times: [0.6|0.52, 0.43|0.4, 0.47|0.42]}
  lash: "#1e120d"
  brow: {colour: hair, times: [0.5-0.15age, 0.55-0.25age, 0.6-0.33age]}
  stubble: {colour: hair, times: [0.7, 0.8, 0.9]}
  under_hair: {colour: hair, times: [0.75, 0.75, 0.75]}
  ribbing: {colour: top, times: [0.74, 0.68, 0.66]}
  faded: {colour: bottom, times: [1.5, 1.5, 1.5], toward: "#d8d8d8", by: 0.05}
  leather: "#4a3226"
  white: "#f0ebe1"
