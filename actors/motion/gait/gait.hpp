#pragma once
#include "actors/motion/arm.hpp"
#include "actors/motion/gait/feet.hpp"
#include "actors/motion/posture.hpp"

namespace umwelt {

/// How far the hips must come down for each leg to reach its foot, as far as that bears weight.
float excess_height_m(const Skeleton& skeleton, const Feet& feet, const Transform& hips,
                      const std::array<float, 2>& bearing);

/// Walking and running, after Boulic: speed and leg length set the timing, fitted curves move
/// pelvis, spine, arms and the swinging leg, and IK holds the planted foot.
class Gait {
 public:
  /// The curves must outlive it.
  Gait(const Skeleton& skeleton, const Transform& ground, const Gaits& gaits = fitted_gaits())
      : gaits_(&gaits), feet_(skeleton, ground) {}
  /// As if it had long been going so.
  Gait(const Feet& feet, const Pace& pace);

  /// Takes over from something else that has been moving the feet.
  void resume(const Skeleton& skeleton, const Pose& pose, float ground_y);

  /// `terrain` is what is believed to be underfoot; without any, the ground is taken as level.
  void step(const Skeleton& skeleton, const Travel& travel, Surfaces terrain = {},
            const WalkStyle& style = {});

  /// `posture` with the gait's motion of the trunk.
  [[nodiscard]] Posture swayed(const Skeleton& skeleton, Posture posture) const;
  /// The same, and low enough for the legs. Call once a step.
  Posture walking(const Skeleton& skeleton, const Transform& ground, Posture posture);
  /// Poses the legs under the pose's hips.
  void pose_legs(const Skeleton& skeleton, Pose& pose) const;

  [[nodiscard]] ArmSwing arm_swing(Side side) const;
  [[nodiscard]] bool footfall(Side side) const { return feet_[side].lands; }
  /// What `walking` last added to the posture.
  [[nodiscard]] const Posture& carriage() const { return carriage_; }
  [[nodiscard]] const Feet& feet() const { return feet_; }
  [[nodiscard]] const Pace& pace() const { return pace_; }
  [[nodiscard]] float striding() const { return striding_.value; }

 private:
  /// Takes trunk and arms toward where the curves have them, with `lag` times the usual smoothing.
  void follow_curves(float lag);
  /// A curve of the whole body, from both legs' stages. `handed` ones change sign with the leg.
  [[nodiscard]] float of_both(Curve curve, bool handed) const;

  const Gaits* gaits_;
  Feet feet_;
  Pace pace_;
  Spring<float> striding_{0};
  Spring<float> climbing_{0};
  Spring<float> weight_to_right_{0};
  /// Lightly smoothed, since the stages jump when a walk starts.
  Spring<Vec3> twists_{Vec3::Zero()};
  Spring<Vec3> shifts_{Vec3::Zero()};
  std::array<Spring<Vec3>, 2> arms_{Spring<Vec3>(Vec3::Zero()), Spring<Vec3>(Vec3::Zero())};
  float sink_m_ = 0;
  Posture carriage_;
};

}  // namespace umwelt
