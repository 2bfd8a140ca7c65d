#include "actors/motion/motion.hpp"

namespace umwelt {

Motion::Motion(const Skeleton& skeleton, const Transform& ground, Random random)
    : skeleton_(skeleton),
      travel_(Travel::standing_on(ground)),
      gait_(skeleton, ground),
      gaze_(travel_.yaw_rad),
      arms_{Arm(skeleton, left), Arm(skeleton, right)},
      breath_rad_(random.uniform(0, 2 * pi)),
      face_(random) {}

WantedPose Motion::step(const Intent& intent, const Vec3& position) {
  travel_.position = position;
  const Transform asked_from = travel_.ground();
  clips_.cue(intent);
  if (clips_.handed_back() != nullptr) gait_ = Gait(skeleton_, asked_from);
  if (!clips_.carry(skeleton_, travel_)) steer(travel_, intent);
  gait_.step(skeleton_, travel_);

  WantedPose wanted{travel_.ground()};
  Pose& pose = wanted.pose;
  pose_trunk(skeleton_, wanted.ground,
             gait_.walking(skeleton_, wanted.ground, posture_for(intent, asked_from)), pose);
  gait_.pose_legs(skeleton_, pose);
  for (const Side side : sides) wanted.footfall[side] = gait_.footfall(side);
  clips_.pose_body(skeleton_, wanted);
  gaze_.step(skeleton_, wanted.ground, intent.gaze, pose);
  for (const Side side : sides) {
    arms_[side].step(skeleton_, intent.hands[side], asked_from, wanted.ground,
                     gait_.arm_swing_rad(side), pose);
    wanted.hands[side] = arms_[side].shape();
  }
  clips_.pose_head_and_arms(skeleton_, wanted);
  for (const Side side : sides) shape_hand(skeleton_, pose, side, wanted.hands[side]);
  wanted.face = face_.step(gaze_, intent.warmth);
  return wanted;
}

Posture Motion::posture_for(const Intent& intent, const Transform& asked_from) {
  constexpr float breath_s = 4.2f;
  Posture needed;
  for (const Side side : sides) {
    if (!intent.hands[side]) continue;
    const Posture one =
        posture_to_reach(skeleton_, asked_from, side, intent.hands[side]->wrist.position);
    needed.lean_rad = std::max(needed.lean_rad, one.lean_rad);
    needed.crouch_m = std::max(needed.crouch_m, one.crouch_m);
    needed.twist_rad += one.twist_rad;
  }
  breath_rad_ = wrap_angle(breath_rad_ + 2 * pi * tick_s / breath_s);
  return {.lean_rad = lean_rad_.follow(needed.lean_rad, 0.6f),
          .crouch_m = crouch_m_.follow(needed.crouch_m, 0.7f),
          .twist_rad = twist_rad_.follow(needed.twist_rad + gaze_.twist_rad(), 0.6f),
          .breath = std::sin(breath_rad_)};
}

}  // namespace umwelt
