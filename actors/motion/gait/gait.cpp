#include "actors/motion/gait/gait.hpp"

#include "body/limb_ik.hpp"

namespace umwelt {
namespace {

constexpr float smoothing_s = 0.06f;

/// How far the hips must come down for every leg that bears weight to reach its foot.
float excess_height_m(const Skeleton& skeleton, const Feet& feet, const Transform& hips) {
  const float leg_m = 0.9985f * leg_length_m(skeleton);
  float excess_m = 0;
  for (const Side side : sides) {
    const Vec3 leg =
        hips * skeleton.local[joint(side, Limb::upper_leg)].position - feet[side].ankle.position;
    const float most_m =
        std::sqrt(std::max(leg_m * leg_m - horizontal(leg).squaredNorm(), 0.5f * leg_m * leg_m));
    excess_m = std::max(excess_m, (leg.y() - most_m) * feet[side].bearing());
  }
  return excess_m;
}

}  // namespace

void Gait::resume(const Skeleton& skeleton, const Pose& pose, float ground_y) {
  *this = Gait(skeleton, {}, *gaits_);
  feet_ = Feet(skeleton, pose, ground_y);
}

void Gait::step(const Skeleton& skeleton, const Travel& travel, Surfaces terrain,
                const WalkStyle& style) {
  const Vec3 between = feet_[left].print.rotation.conjugate() *
                       (feet_[left].print.position - feet_[right].print.position);
  climbing_.follow(smoothstep(0.06f, 0.12f, std::abs(between.y())), 0.4f);
  pace_ = pace_of(*gaits_, skeleton, travel, style, climbing_.value);
  feet_.step(skeleton, travel, pace_, terrain);

  const float stride = striding_.follow(pace_.striding, 0.3f);
  weight_to_right_.follow(feet_[right].bearing() - feet_[left].bearing(), 0.35f);
  const float swagger = stride * style.blend(1, -0.3f, 0.5f, 0.1f);
  twists_.follow(Vec3(of_both(Curve::pelvis_yaw, true), of_both(Curve::pelvis_roll, true),
                      of_both(Curve::chest_yaw, true)) *
                     swagger,
                 smoothing_s);
  // Recorded knees are not placed as ours are, so a walk's bob is taken from its highest point.
  const float top =
      mix(gaits_->walk.at(Curve::bob, 0.48f, pace_.speed_mps / pace_.leg_m), 0, pace_.running);
  const float bob = (of_both(Curve::bob, false) - top) * style.blend(1, -0.1f, 0.25f, 0);
  shifts_.follow(Vec3(of_both(Curve::sway, true) * style.blend(1, 0.6f, 0.1f, -0.3f), bob, 0) *
                     (stride * pace_.leg_m),
                 smoothing_s / 2);

  for (const Side side : sides) {
    const auto swing_of = [&](Curve curve) {
      return (pace_.at(curve, feet_[side].stage) - pace_.mean(curve)) *
             style.blend(1, -0.55f, 0.6f, 0.45f);
    };
    const auto running = [&](Curve curve) { return pace_.mean(curve) - gaits_->walk.mean(curve); };
    arms_[side].follow(
        Vec3(swing_of(Curve::shoulder) + running(Curve::shoulder),
             swing_of(Curve::elbow) + running(Curve::elbow) + radians(style.blend(9, -8, 6, 30)),
             0) *
            stride,
        smoothing_s);
  }
}

float Gait::of_both(Curve curve, bool handed) const {
  const float by_right = pace_.at(curve, feet_[right].stage);
  return (pace_.at(curve, feet_[left].stage) + (handed ? -by_right : by_right)) / 2;
}

Posture Gait::walking(const Skeleton& skeleton, const Transform& ground, Posture posture) {
  const WalkStyle& style = pace_.style;
  // Short steps have no curve: the hips just go over whichever foot is down.
  const float shuffling = (1 - striding_.value) * weight_to_right_.value;
  posture.pelvis_yaw_rad += twists_.value.x();
  posture.pelvis_roll_rad += twists_.value.y() + radians(2.5f) * shuffling;
  posture.chest_yaw_rad += twists_.value.z();
  posture.sway_m += shifts_.value.x() + 0.025f * skeleton.scale * shuffling;
  posture.lean_rad +=
      radians(striding_.value * style.blend(2 + 7 * pace_.running, 3, -2, 3) + 7 * climbing_.value);
  posture.slump_rad += radians(style.blend(0, 13, -5, -2));
  const float knees_m =
      (0.003f + striding_.value * (1 - pace_.running) * style.blend(0.019f, 0.006f, -0.008f, 0)) *
      skeleton.scale;
  posture.sink_m = knees_m - shifts_.value.y() * smoothstep(0.1f, 0, posture.crouch_m);

  Pose pose;
  pose_trunk(skeleton, ground, posture, pose);
  feet_.fit_knees(skeleton, pace_, pose[Joint::hips], striding_.value * (1 - climbing_.value));
  // When a far foot lifts, the hips come up in their own time.
  constexpr float rising_mps = 0.3f;
  sink_m_ =
      std::max(excess_height_m(skeleton, feet_, pose[Joint::hips]), sink_m_ - rising_mps * tick_s);
  posture.sink_m += sink_m_;
  return posture;
}

void Gait::pose_legs(const Skeleton& skeleton, Pose& pose) const {
  for (const Side side : sides)
    solve_leg(skeleton, pose, side, feet_[side].ankle, feet_[side].toes);
}

ArmSwing Gait::arm_swing(Side side) const { return {arms_[side].value.x(), arms_[side].value.y()}; }

}  // namespace umwelt
