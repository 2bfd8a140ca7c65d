#include "actors/motion/gait/footwork.hpp"

#include <utility>

#include "actors/motion/gait/step_poses.hpp"
#include "body/limb_ik.hpp"

namespace umwelt {
namespace {

/// As the gait has it when standing.
constexpr float soft_knees_m = 0.003f;
constexpr float over_the_head_m = 0.02f;

/// A knee folds only so far, which keeps a lifted ankle away from the hip.
Vec3 within_a_knee(const Skeleton& skeleton, const Pose& pose, Side side, const Vec3& ankle) {
  const Vec3 hip = pose[Joint::hips] * skeleton.local[joint(side, Limb::upper_leg)].position;
  return hip + (ankle - hip).normalized() *
                   std::max((ankle - hip).norm(), 0.33f * leg_length_m(skeleton));
}

/// A foot may have just lifted, or be just about to land.
Transform nearest_print(const Foot& foot) {
  return foot.swing && foot.stage < 1.5f ? foot.swing->from : foot.print;
}

/// Turns a leg about the line from hip to ankle.
void splay_knee(Side side, float out_rad, Pose& pose) {
  const Vec3 ankle = pose[joint(side, Limb::foot)].position;
  const Vec3 axis = (ankle - pose[joint(side, Limb::upper_leg)].position).normalized();
  for (const Limb limb : {Limb::upper_leg, Limb::lower_leg}) {
    const Quat turn = about(axis, sign(side) * out_rad);
    Transform& frame = pose[joint(side, limb)];
    frame = {ankle + turn * (frame.position - ankle), turn * frame.rotation};
  }
}

}  // namespace

bool Footwork::cue(const Intent& intent, const Gait& gait, const Travel& travel) {
  const Feet& feet = gait.feet();
  const bool is_over = !step_ || elapsed_s_ + tick_s / 2 >= step_->seconds;
  hands_back_ = step_ && is_over && !intent.step;
  if (hands_back_) {
    step_.reset();
    now_ = {};
    left_over_ = plus(left_over_, twist_, 1);
  }
  if (is_over && intent.step && (!step_ || step_->number != intent.step->number)) {
    start_ = {
        step_ ? step_->prints : std::array{nearest_print(feet[left]), nearest_print(feet[right])},
        travel.position, travel.velocity_mps, travel.yaw_rad, now_.tiptoe_rad};
    if (!step_) take_over(gait);
    step_ = intent.step;
    if (step_->feat == Feat::climb)
      ledge_ = step_->prints[step_->side] * Transform{{-sign(step_->side) * 0.08f, 0, 0}};
    // The standing foot stays exactly where it is.
    if (step_->feat != Feat::jump)
      step_->prints[other(step_->side)] = start_.prints[other(step_->side)];
    elapsed_s_ = 0;
    now_.ground = travel.position;
    pushed_m_.setZero();
    coasting_m_.value.setZero();
    coasting_m_.velocity = step_->onward_mps;
  }
  return step_.has_value();
}

void Footwork::take_over(const Gait& gait) {
  left_over_ = plus(left_over_, gait.carriage(), 1);
  sink_m_.value += std::exchange(left_over_.sink_m, 0);
  // The stride's own twist takes the place of the gait's.
  left_over_.pelvis_yaw_rad = 0;
  for (const Side side : sides) {
    start_.pitch_rad[side] = gait.feet()[side].pitch_rad;
    arms_[side].value += Vec3(gait.arm_swing(side).forward_rad, gait.arm_swing(side).elbow_rad, 0);
  }
  twist_ = {.pelvis_yaw_rad = gait.carriage().pelvis_yaw_rad};
}

ArmSwing Footwork::added_to(const ArmSwing& swing, Side side) const {
  const Vec3& own = arms_[side].value;
  if (step_) return {own.x(), own.y()};
  return {swing.forward_rad + own.x(), swing.elbow_rad + own.y()};
}

void Footwork::carry(const Skeleton& skeleton, Travel& travel) {
  pushed_m_ = (pushed_m_ + horizontal(travel.position - now_.ground)) * (1 - ease_per_tick(0.3f));
  elapsed_s_ += tick_s;
  was_down_ = now_.down;
  now_ = (step_->feat == Feat::jump ? jumping : striding)(skeleton, start_, *step_, elapsed_s_);
  // With no step to follow, the body comes to rest between its feet.
  if (elapsed_s_ > step_->seconds) now_.ground += coasting_m_.follow(Vec3::Zero(), 0.5f);
  now_.ground += pushed_m_;
  const Vec3 velocity_mps = horizontal(now_.ground - travel.position) / tick_s;
  travel = Travel::standing_on({now_.ground, about_y(now_.yaw_rad)});
  travel.velocity_mps = velocity_mps;
}

/// Half by bowing and half by the knees, until the head is under the ceiling.
void Footwork::stoop(const Skeleton& skeleton, float headroom_m, Posture& posture) {
  const float height_m = skeleton.rest[Joint::head].position.y() + 0.2f;
  const float needed_m = height_m + over_the_head_m - headroom_m;
  const float stoop_m =
      stoop_m_.follow(std::max(needed_m, 0.0f), needed_m > stoop_m_.value ? 0.45f : 0.7f);
  const float bow =
      smoothstep(-0.15f, 0.6f, stoop_m / skeleton.scale) * smoothstep(0, 0.08f, stoop_m);
  if (bow == 0) return;
  Pose pose;
  pose_trunk(skeleton, {}, {.lean_rad = radians(62) * bow}, pose);
  attach_turned(skeleton, pose, Joint::neck);
  const float bowed_m = skeleton.rest[Joint::neck].position.y() - pose[Joint::neck].position.y();
  posture.lean_rad += radians(62) * bow;
  posture.setback_m += 0.1f * skeleton.scale * bow;
  posture.crouch_m += std::max(stoop_m - bowed_m, 0.0f);
}

void Footwork::ease_trunk_and_arms(const Skeleton& skeleton, float headroom_m, Posture& posture) {
  left_over_ = plus({}, left_over_, 1 - ease_per_tick(0.12f));
  posture = plus(posture, left_over_, 1);
  stoop(skeleton, headroom_m, posture);
  const float lean_rad = lean_rad_.follow(now_.lean_rad, now_.sink_m ? 0.22f : 0.35f);
  posture.lean_rad += lean_rad;
  posture.setback_m += 0.08f * skeleton.scale * lean_rad;
  spread_.follow(now_.spread, 0.55f);
  on_hands_.follow(now_.leaning_on_hands, 0.4f);
  for (const Side side : sides)
    arms_[side].follow({now_.arms[side].forward_rad, now_.arms[side].elbow_rad, 0}, 0.32f);
}

Posture Footwork::straightening(const Skeleton& skeleton, Posture posture) {
  ease_trunk_and_arms(skeleton, std::numeric_limits<float>::infinity(), posture);
  posture.crouch_m += sink_m_.follow(0, 0.3f);
  return posture;
}

std::array<bool, 2> Footwork::pose_body(const Skeleton& skeleton, const Transform& ground,
                                        Posture posture, Pose& pose) {
  ease_trunk_and_arms(skeleton, step_->ceiling_y - ground.position.y(), posture);
  // The pelvis turns with the stride, and the chest against it.
  const float stride_m =
      (ground.rotation * forward()).dot(now_.ankles[right].position - now_.ankles[left].position);
  twist_.pelvis_yaw_rad = mix(twist_.pelvis_yaw_rad, 0.2f * stride_m, ease_per_tick(0.05f));
  twist_.chest_yaw_rad = mix(twist_.chest_yaw_rad, -0.08f * stride_m, ease_per_tick(0.05f));
  posture = plus(posture, twist_, 1);
  pose_trunk(skeleton, ground, posture, pose);

  // The knees give ahead of a long step, so that the hips do not drop at the last moment.
  const float least_m = least_sink_m(skeleton, pose[Joint::hips], now_.ankles);
  const float span_m =
      horizontal(step_->prints[left].position - step_->prints[right].position).norm();
  const float ready_m = (step_->feat == Feat::step_over ? 0 : 0.06f) *
                            smoothstep(0.25f, 0.85f, span_m / skeleton.scale) -
                        posture.crouch_m;
  const float standing_m = ground.position.y() - std::max(step_->prints[left].position.y(),
                                                          step_->prints[right].position.y());
  if (now_.sink_m) {
    sink_m_.value = *now_.sink_m;
  } else {
    sink_m_.follow(
        std::max(least_m + std::max(0.3f * ready_m, 0.0f), standing_m + std::max(ready_m, 0.0f)),
        0.2f);
  }
  sink_m_.value = std::max(sink_m_.value, least_m - soft_knees_m);
  posture.sink_m += sink_m_.value + soft_knees_m * skeleton.scale;
  pose_trunk(skeleton, ground, posture, pose);

  for (const Side side : sides) {
    Transform ankle = now_.ankles[side];
    if (!now_.down[side]) ankle.position = within_a_knee(skeleton, pose, side, ankle.position);
    solve_leg(skeleton, pose, side, ankle, now_.toes[side]);
    splay_knee(side, now_.splay_rad[side], pose);
  }
  last_ = pose;
  return {now_.down[left] && !was_down_[left], now_.down[right] && !was_down_[right]};
}

void Footwork::pose_arm(const Skeleton& skeleton, Side side, Pose& pose) const {
  if (spread_.value + on_hands_.value < 0.001f) return;
  const Transform& shoulder = pose[joint(side, Limb::upper_arm)];
  const Quat out =
      about(horizontal(up().cross(pose[Joint::hips].rotation * Vec3::UnitX())).normalized(),
            -sign(side) * radians(24) * spread_.value);
  const Transform& hanging = pose[joint(side, Limb::hand)];
  const Transform spread{shoulder.position + out * (hanging.position - shoulder.position),
                         out * hanging.rotation};
  const Transform on_ledge =
      ledge_ * Transform{Vec3(sign(side) * 0.27f, 0.04f, -0.05f) * skeleton.scale};
  solve_arm(skeleton, pose, side, mix(spread, on_ledge, on_hands_.value));
  limit_wrist(pose, side);
}

}  // namespace umwelt
