#pragma once
#include "actors/motion/gait/curves.hpp"
#include "actors/motion/gait/travel.hpp"
#include "actors/walk_style.hpp"
#include "body/skeleton.hpp"

namespace umwelt {

/// The timing and the curves of one body's gait at one moment.
struct Pace {
  const Gaits* gaits = nullptr;
  WalkStyle style;
  float leg_m = 0;  ///< The hip joint's height.
  float speed_mps = 0;
  float cycle_s = 1;
  float stance_share = 0.6f;
  float running = 0;   ///< From 0, a walk, to 1.
  float striding = 0;  ///< 1 going forward; 0 standing, shuffling, or going sideways or back.
  float climbing = 0;  ///< 1 on stairs, up or down.
  float unsteady = 0;  ///< 1 while starting, stopping or turning.

  [[nodiscard]] float stance_s() const { return cycle_s * stance_share; }
  [[nodiscard]] float swing_s() const { return cycle_s - stance_s(); }
  [[nodiscard]] float at(Curve curve, float stage) const;
  [[nodiscard]] float mean(Curve curve) const;
  /// From hip to ankle, with the knee bent as its curve has it.
  [[nodiscard]] float leg_span_m(const Skeleton& skeleton, float stage) const;
};

/// `climbing` is 1 on stairs, whose treads set the step's length, and 0 on the level.
Pace pace_of(const Gaits& gaits, const Skeleton& skeleton, const Travel& travel,
             const WalkStyle& style, float climbing);

}  // namespace umwelt
