#include "actors/motion/gait.hpp"

#include "body/limb_ik.hpp"

namespace umwelt {

void Gait::step(const Skeleton& skeleton, const Travel& travel) {
  feet_.step(skeleton, travel);
  left_ahead_m_ =
      (feet_[left].ankle.position - feet_[right].ankle.position).dot(heading(travel.yaw_rad)) /
      skeleton.scale;
  speed_mps_.follow(travel.velocity_mps.norm(), 0.4f);
  weight_to_right_.follow(feet_.bearing(right) - feet_.bearing(left), 0.35f);
  arm_swing_rad_.follow(0.48f * left_ahead_m_ * smoothstep(0.1f, 0.9f, speed_mps_.value), 0.12f);
}

Posture Gait::walking(const Skeleton& skeleton, const Transform& ground, Posture posture) {
  posture.pelvis_yaw_rad -= radians(10) * left_ahead_m_;
  posture.pelvis_roll_rad += radians(3) * weight_to_right_.value;
  posture.sway_m += 0.024f * skeleton.scale * weight_to_right_.value;
  posture.lean_rad += radians(2) * speed_mps_.value;
  const float bob_m = (0.003f + 0.095f * left_ahead_m_ * left_ahead_m_) * skeleton.scale;
  posture.sink_m = std::max(bob_m - posture.crouch_m, 0.0f);

  Pose pose;
  pose_trunk(skeleton, ground, posture, pose);
  const float leg_m = 0.9985f * leg_length_m(skeleton);
  float too_high_m = 0;
  for (const Side side : sides) {
    const Vec3 hip = pose[Joint::hips] * skeleton.local[joint(side, Limb::upper_leg)].position;
    const Vec3 leg = hip - feet_[side].ankle.position;
    const float most_m =
        std::sqrt(std::max(leg_m * leg_m - horizontal(leg).squaredNorm(), 0.5f * leg_m * leg_m));
    too_high_m = std::max(too_high_m, (leg.y() - most_m) * feet_.bearing(side));
  }
  // When a far foot lifts, the hips come up in their own time.
  constexpr float rising_mps = 0.3f;
  sink_m_ = std::max(posture.sink_m + too_high_m, sink_m_ - rising_mps * tick_s);
  posture.sink_m = sink_m_;
  return posture;
}

void Gait::pose_legs(const Skeleton& skeleton, Pose& pose) const {
  for (const Side side : sides)
    solve_leg(skeleton, pose, side, feet_[side].ankle, feet_[side].toes);
}

float Gait::arm_swing_rad(Side side) const { return sign(side) * arm_swing_rad_.value; }

}  // namespace umwelt
