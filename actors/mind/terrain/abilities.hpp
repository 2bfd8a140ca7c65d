#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// The most that a body can do on rough ground. Lengths are between the middles of footprints.
struct Abilities {
  explicit Abilities(const Me& me)
      : scale(me.skeleton.scale),
        height_m(me.height_m()),
        stride_m(0.85f * scale),
        jump_m(1.66f * scale),
        step_over_m(0.52f * scale),
        climb_m(std::min(0.85f * scale, 0.9f)),
        lowest_roof_m(0.66f * height_m) {}

  static constexpr float easy_rise_m = 0.32f;
  static constexpr float drop_m = 1;

  float scale;
  float height_m;
  float stride_m;
  float jump_m;
  float step_over_m;
  float climb_m;
  float lowest_roof_m;
};

}  // namespace umwelt
