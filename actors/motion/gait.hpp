#pragma once
#include "actors/motion/feet.hpp"
#include "actors/motion/posture.hpp"

namespace umwelt {

/// Walking, from the feet up: they step, and the pelvis and arms answer to where they are.
class Gait {
 public:
  Gait(const Skeleton& skeleton, const Transform& ground) : feet_(skeleton, ground) {}

  void step(const Skeleton& skeleton, const Travel& travel);

  /// `posture` with the walk's bob, sway and turn of the pelvis, and low enough for the legs.
  /// Call once a step.
  Posture walking(const Skeleton& skeleton, const Transform& ground, Posture posture);
  /// Poses the legs under the pose's hips.
  void pose_legs(const Skeleton& skeleton, Pose& pose) const;

  /// How far forward that arm swings.
  [[nodiscard]] float arm_swing_rad(Side side) const;
  [[nodiscard]] bool footfall(Side side) const { return feet_[side].lands; }

 private:
  Feet feet_;
  float left_ahead_m_ = 0;  ///< Of the right foot, on a figure of scale 1.
  float sink_m_ = 0;
  Spring<float> arm_swing_rad_{0};
  Spring<float> weight_to_right_{0};
  Spring<float> speed_mps_{0};
};

}  // namespace umwelt
