#pragma once
#include <cstdint>
#include <string_view>

#include "body/expression.hpp"

namespace umwelt {

/// The face's shapes: the blink, the smiles and the jaw, then single muscles' actions, then the
/// shapes of speech.
enum Morph : std::uint8_t {
  blink,
  soft_smile,
  smile,
  smirk,
  closed_smile,
  jaw_open,
  inner_brow_up,
  outer_brow_up,
  brow_down,
  eyes_wide,
  eyes_narrow,
  cheeks_up,
  nose_wrinkle,
  upper_lip_up,
  corners_down,
  mouth_stretch,
  lips_pressed,
  chin_up,
  viseme_p,
  viseme_f,
  viseme_th,
  viseme_d,
  viseme_k,
  viseme_ch,
  viseme_s,
  viseme_n,
  viseme_r,
  viseme_aa,
  viseme_e,
  viseme_ih,
  viseme_oh,
  viseme_ou
};
static_assert(viseme_ou + 1 == morph_count);

constexpr std::array<std::string_view, morph_count> morph_names{
    "blink",         "soft_smile",    "smile",        "smirk",         "closed_smile", "jaw_open",
    "inner_brow_up", "outer_brow_up", "brow_down",    "eyes_wide",     "eyes_narrow",  "cheeks_up",
    "nose_wrinkle",  "upper_lip_up",  "corners_down", "mouth_stretch", "lips_pressed", "chin_up",
    "viseme_p",      "viseme_f",      "viseme_th",    "viseme_d",      "viseme_k",     "viseme_ch",
    "viseme_s",      "viseme_n",      "viseme_r",     "viseme_aa",     "viseme_e",     "viseme_ih",
    "viseme_oh",     "viseme_ou"};

}  // namespace umwelt
