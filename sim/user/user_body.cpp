#include "sim/user/user_body.hpp"

#include "actors/motion/gaze.hpp"
#include "body/limb_ik.hpp"

namespace umwelt {
namespace {

constexpr float jump_m = 0.3f;
/// An empty hand that has been out of tracking for this long has probably been lowered.
constexpr float lowered_after_s = 1;

/// Where the eyes of a body in this posture are.
Vec3 eyes_of(const Skeleton& skeleton, const Transform& ground, const Posture& posture,
             const Quat& head, Pose& pose) {
  pose_trunk(skeleton, ground, posture, pose);
  pose_head(skeleton, pose, head);
  return between_eyes(pose).position;
}

}  // namespace

UserBody::UserBody(const Skeleton& skeleton, const Transform& ground)
    : skeleton_(skeleton),
      head_(between_eyes(rest_pose(skeleton, ground))),
      place_(ground.position),
      travel_(Travel::standing_on(ground)),
      gait_(skeleton, ground),
      hands_{Hand{Arm(skeleton, left)}, Hand{Arm(skeleton, right)}} {}

WantedPose UserBody::step(const Input& input, const std::array<HandState, 2>& hands) {
  const Tracking& tracking = input.tracking;
  bool jumped = input.recentred;
  if (tracking.head_tracked) {
    jumped = jumped || (tracking.head.position - head_.position).norm() > jump_m;
    head_ = tracking.head;
    tallest_m_ = std::max(tallest_m_.value_or(0), head_.position.y() - travel_.position.y());
  }
  follow_head(jumped);
  gait_.step(skeleton_, travel_);

  WantedPose wanted{travel_.ground()};
  Pose& pose = wanted.pose;
  const Vec3 eyes =
      eyes_of(skeleton_, wanted.ground, gait_.walking(skeleton_, wanted.ground, posture_),
              head_.rotation, pose);
  for (Transform& frame : pose.joints) frame.position += head_.position - eyes;
  gait_.pose_legs(skeleton_, pose);
  for (const Side side : sides) {
    pose_hand(side, tracking.hands[side], hands[side].held != EntityId::none, wanted);
    wanted.footfall[side] = gait_.footfall(side);
  }
  wanted.face[soft_smile] = 0.6f;
  return wanted;
}

void UserBody::follow_head(bool jumped) {
  // The body turns when the neck has turned far, and slowly in any case.
  const float head_yaw_rad = yaw_of(head_.rotation * Vec3::UnitX()) + pi / 2;
  const float aside_rad = wrap_angle(head_yaw_rad - travel_.yaw_rad);
  const float lag_s = mix(1.5f, 0.15f, smoothstep(0.3f, 1, std::abs(aside_rad)));
  travel_.yaw_rad = wrap_angle(travel_.yaw_rad + aside_rad * (jumped ? 1 : ease_per_tick(lag_s)));
  travel_.wanted_yaw_rad = travel_.yaw_rad;

  // A lowered head is first a bow, and then a crouch.
  const float height_m = head_.position.y() - travel_.position.y();
  const float drop_m = std::max(tallest_m_.value_or(height_m) - height_m - 0.06f, 0.0f);
  posture_ = {.lean_rad = radians(60) * (1 - std::exp(-drop_m / 0.16f))};
  posture_.setback_m = 0.13f * skeleton_.scale * posture_.lean_rad;
  Pose pose;
  const Transform ground = travel_.ground();
  const float excess_m =
      eyes_of(skeleton_, ground, posture_, head_.rotation, pose).y() - head_.position.y();
  posture_.crouch_m = std::clamp(excess_m, 0.0f, 0.6f * skeleton_.scale);
  const Vec3 under =
      ground.position +
      horizontal(head_.position - eyes_of(skeleton_, ground, posture_, head_.rotation, pose));

  if (jumped) place_ = Spring<Vec3>(under);
  travel_.position = place_.follow(under, 0.15f);
  travel_.velocity_mps = mix(travel_.velocity_mps, place_.velocity, ease_per_tick(0.15f));
  travel_.wanted_velocity_mps = travel_.velocity_mps;
  travel_.stop_in_m = 2 * travel_.velocity_mps.squaredNorm();
  if (jumped) gait_ = Gait(skeleton_, travel_.ground());
}

void UserBody::pose_hand(Side side, const TrackedHand& tracked, bool holds, WantedPose& wanted) {
  Hand& hand = hands_[side];
  hand.lost_s = tracked.tracked || holds ? 0 : hand.lost_s + tick_s;
  if (tracked.tracked) {
    // A hand that is found again somewhere else glides there, so that what it holds does not jump.
    const Vec3 place = tracked.wrist.position - travel_.position;
    if (holds && hand.missed && hand.last) hand.lag = hand.last->wrist.position - place;
    hand.lag *= 1 - ease_per_tick(0.1f);
    hand.last = tracked;
    hand.last->wrist.position = place + hand.lag;
  }
  hand.missed = !tracked.tracked;
  hand.hanging.step(skeleton_, std::nullopt, wanted.ground, wanted.ground, gait_.arm_swing(side),
                    wanted.pose);
  Transform wrist = wanted.pose[joint(side, Limb::hand)];
  wanted.hands[side] = hand.hanging.shape();
  if (hand.last) {
    const float lowered = smoothstep(lowered_after_s, 2 * lowered_after_s, hand.lost_s);
    wrist = mix({travel_.position + hand.last->wrist.position, hand.last->wrist.rotation}, wrist,
                lowered);
    wanted.hands[side] = mix(hand.last->shape, wanted.hands[side], lowered);
  }
  stretch_arm_to(skeleton_, wanted.pose, side, wrist);
  shape_hand(skeleton_, wanted.pose, side, wanted.hands[side]);
}

}  // namespace umwelt
