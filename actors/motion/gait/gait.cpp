#include "actors/motion/gait/gait.hpp"

#include "body/limb_ik.hpp"

namespace umwelt {
namespace {

constexpr float smoothing_s = 0.06f;

}  // namespace

float excess_height_m(const Skeleton& skeleton, const Feet& feet, const Transform& hips,
                      const std::array<float, 2>& bearing) {
  const float leg_m = 0.9985f * leg_length_m(skeleton);
  float excess_m = 0;
  for (const Side side : sides) {
    const Vec3 leg =
        hips * skeleton.local[joint(side, Limb::upper_leg)].position - feet[side].ankle.position;
    const float most_m =
        std::sqrt(std::max(leg_m * leg_m - horizontal(leg).squaredNorm(), 0.5f * leg_m * leg_m));
    excess_m = std::max(excess_m, (leg.y() - most_m) * bearing[side]);
  }
  return excess_m;
}

Gait::Gait(const Feet& feet, const Pace& pace)
    : gaits_(pace.gaits), feet_(feet), pace_(pace), striding_(pace.striding) {
  const auto lift = [&](Side side) { return std::sin(pi * saturate(feet[side].stage - 1)); };
  weight_to_right_.value = lift(left) - lift(right);
  follow_curves(0.02f);
}

void Gait::resume(const Skeleton& skeleton, const Pose& pose, float ground_y) {
  *this = Gait(skeleton, {}, *gaits_);
  feet_ = Feet(skeleton, pose, ground_y);
}

void Gait::step(const Skeleton& skeleton, const Travel& travel, Surfaces terrain,
                const WalkStyle& style) {
  const Vec3 between = feet_[left].print.rotation.conjugate() *
                       (feet_[left].print.position - feet_[right].print.position);
  // Two feet on one tread are not the end of the stairs, so it fades slowly.
  const float stepped = smoothstep(0.06f, 0.12f, std::abs(between.y()));
  climbing_.follow(stepped, stepped > climbing_.value ? 0.3f : 1.0f);
  pace_ = pace_of(*gaits_, skeleton, travel, style, climbing_.value);
  feet_.step(skeleton, travel, pace_, terrain);

  striding_.follow(pace_.striding, 0.3f);
  weight_to_right_.follow(feet_[right].bearing() - feet_[left].bearing(), 0.35f);
  follow_curves(1);
}

void Gait::follow_curves(float lag) {
  const WalkStyle& style = pace_.style;
  const float stride = striding_.value;
  const float lag_s = smoothing_s * lag;
  const float swagger = stride * style.blend(1, -0.3f, 0.5f, 0.1f);
  twists_.follow(Vec3(of_both(Curve::pelvis_yaw, true), of_both(Curve::pelvis_roll, true),
                      of_both(Curve::chest_yaw, true)) *
                     swagger,
                 lag_s);
  // Recorded knees are not placed as ours are, so a walk's bob is taken from its highest point.
  const float top =
      mix(gaits_->walk.at(Curve::bob, 0.42f, pace_.speed_mps / pace_.leg_m), 0, pace_.running);
  // It is made deeper, which lets the knee straighten as the hips pass over it.
  const float bob = (of_both(Curve::bob, false) - top) * mix(1.5f, 1, pace_.running) *
                    style.blend(1, -0.1f, 0.2f, 0);
  shifts_.follow(Vec3(of_both(Curve::sway, true) * style.blend(1, 0.6f, 0.1f, -0.3f), bob, 0) *
                     (stride * pace_.leg_m),
                 lag_s / 2);

  for (const Side side : sides) {
    const auto swing_of = [&](Curve curve) {
      return (pace_.at(curve, feet_[side].stage) - pace_.mean(curve)) *
             style.blend(1, -0.55f, 0.6f, 0.45f);
    };
    const auto running = [&](Curve curve) { return pace_.mean(curve) - gaits_->walk.mean(curve); };
    arms_[side].follow(
        Vec3(swing_of(Curve::shoulder) + running(Curve::shoulder) -
                 radians(style.blend(4, -3, 0, 8)) * (1 - pace_.running),
             swing_of(Curve::elbow) + running(Curve::elbow) + radians(style.blend(5, -4, 4, 26)),
             0) *
            stride,
        lag_s);
  }
}

float Gait::of_both(Curve curve, bool handed) const {
  const float by_right = pace_.at(curve, feet_[right].stage);
  return (pace_.at(curve, feet_[left].stage) + (handed ? -by_right : by_right)) / 2;
}

Posture Gait::swayed(const Skeleton& skeleton, Posture posture) const {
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
      (0.003f + striding_.value * (1 - pace_.running) * style.blend(0.014f, 0.01f, -0.005f, 0)) *
      skeleton.scale;
  posture.sink_m = knees_m - shifts_.value.y() * smoothstep(0.1f, 0, posture.crouch_m);
  return posture;
}

Posture Gait::walking(const Skeleton& skeleton, const Transform& ground, Posture posture) {
  const Posture given = posture;
  posture = swayed(skeleton, posture);
  Pose pose;
  pose_trunk(skeleton, ground, posture, pose);
  const Transform& hips = pose[Joint::hips];
  // When a far foot lifts, the hips come up in their own time.
  const float rising_mps =
      mix(0.3f, 0.12f, smoothstep(0.7f, 1, striding_.value) * (1 - pace_.running));
  sink_m_ = std::max(sink_m_ - rising_mps * tick_s, 0.0f);
  feet_.fit_knees(skeleton, pace_, Transform{-up() * sink_m_} * hips,
                  striding_.value * (1 - climbing_.value));
  sink_m_ = std::max(
      excess_height_m(skeleton, feet_, hips, {feet_[left].bearing(), feet_[right].bearing()}),
      sink_m_);
  posture.sink_m += sink_m_;
  carriage_ = plus(posture, given, -1);
  return posture;
}

void Gait::pose_legs(const Skeleton& skeleton, Pose& pose) const {
  for (const Side side : sides)
    solve_leg(skeleton, pose, side, feet_[side].ankle, feet_[side].toes);
}

ArmSwing Gait::arm_swing(Side side) const { return {arms_[side].value.x(), arms_[side].value.y()}; }

}  // namespace umwelt
