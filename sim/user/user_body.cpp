#include "sim/user/user_body.hpp"

#include <utility>

#include "actors/motion/gaze.hpp"
#include "body/limb_ik.hpp"
#include "body/morphs.hpp"
#include "sim/user/spot_posing.hpp"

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

/// It holds even when the part points straight up or down.
float yaw_across(const Quat& rotation) { return yaw_of(rotation * Vec3::UnitX()) + pi / 2; }

/// How far the chest must turn to the left for its shoulders to follow hands that are out of reach.
float twist_to_reach(const Skeleton& skeleton, const Tracking& tracking, Pose pose) {
  float twist_rad = 0;
  for (const Side side : sides) {
    const TrackedHand& hand = tracking.hands[side];
    if (!hand.tracked) continue;
    solve_arm(skeleton, pose, side, hand.wrist);
    const Vec3 short_by = hand.wrist.position - pose[joint(side, Limb::hand)].position;
    twist_rad += short_by.dot(pose[Joint::upper_chest].rotation * forward()) /
                 skeleton.rest[joint(side, Limb::upper_arm)].position.x();
  }
  return std::clamp(twist_rad, -radians(45), radians(45));
}

}  // namespace

UserBody::UserBody(const Skeleton& figure, const Transform& ground)
    : size_(figure),
      head_(between_eyes(rest_pose(figure, ground))),
      place_(ground.position),
      travel_(Travel::standing_on(ground)),
      gait_(figure, ground),
      hands_{Hand{Arm(figure, left)}, Hand{Arm(figure, right)}} {}

WantedPose UserBody::step(const Input& input, const std::array<HandState, 2>& hands) {
  const bool is_first = input.tracking.head_tracked && !std::exchange(has_seen_head_, true);
  const bool head_jumped = follow_head(input);
  const Tracking tracking = without_strays(input.tracking, head_.position);
  const bool spot_jumped = spots_.follow(tracking.body, head_.position, head_jumped);
  size_.refit();
  follow_with_posture(head_jumped);
  gait_.step(skeleton(), travel_);

  WantedPose wanted{travel_.ground()};
  wanted.jumped = is_first || head_jumped || spot_jumped;
  Pose& pose = wanted.pose;
  pose_trunk_and_head(tracking, wanted);
  gait_.pose_legs(skeleton(), pose);
  for (const Side side : sides) {
    follow_with_leg(skeleton(), spots_, side, travel_.position.y(), pose);
    const std::optional<Transform>& foot = tracking.body[foot_spot(side)];
    wanted.footfall[side] = foot ? comes_down(side, *foot) : gait_.footfall(side);
    if (follow_hand(side, tracking.hands[side], hands[side].held != EntityId::none))
      wanted.jumped = true;
    pose_hand(side, wanted);
  }
  if (tracking.head_tracked) measure_limbs(tracking, pose);
  wanted.face[soft_smile] = 0.6f;
  return wanted;
}

bool UserBody::follow_head(const Input& input) {
  if (!input.tracking.head_tracked) return input.recentred;
  const Vec3 before = std::exchange(head_, input.tracking.head).position;
  size_.note_eye_height(head_.position.y() - travel_.position.y());
  return input.recentred || (head_.position - before).norm() > jump_m;
}

void UserBody::follow_with_posture(bool jumped) {
  // The body turns with the hips; or else when the neck has turned far, and slowly in any case.
  const auto& [hips, hips_trust] = spots_[hips_spot];
  const float aside_rad =
      wrap_angle(yaw_across(hips_trust > 0 ? hips.rotation : head_.rotation) - travel_.yaw_rad);
  const float lag_s =
      hips_trust > 0 ? 0.1f : mix(1.5f, 0.15f, smoothstep(0.3f, 1, std::abs(aside_rad)));
  travel_.yaw_rad = wrap_angle(travel_.yaw_rad + aside_rad * (jumped ? 1 : ease_per_tick(lag_s)));
  travel_.wanted_yaw_rad = travel_.yaw_rad;

  // A lowered head is first a bow, and then a crouch.
  const float height_m = head_.position.y() - travel_.position.y();
  const float drop_m = std::max(size_.eye_height_m() - height_m - 0.06f, 0.0f);
  posture_ = {.lean_rad = radians(60) * (1 - std::exp(-drop_m / 0.16f))};
  posture_.setback_m = 0.13f * skeleton().scale * posture_.lean_rad;
  Pose pose;
  const Transform ground = travel_.ground();
  const float excess_m =
      eyes_of(skeleton(), ground, posture_, head_.rotation, pose).y() - head_.position.y();
  posture_.crouch_m = std::clamp(excess_m, 0.0f, 0.6f * skeleton().scale);
  Vec3 under = ground.position + horizontal(head_.position - eyes_of(skeleton(), ground, posture_,
                                                                     head_.rotation, pose));
  under += horizontal(hips.position - under) * hips_trust;

  if (jumped) place_ = Spring<Vec3>(under);
  travel_.position = place_.follow(under, 0.15f);
  travel_.velocity_mps = mix(travel_.velocity_mps, place_.velocity, ease_per_tick(0.15f));
  travel_.wanted_velocity_mps = travel_.velocity_mps;
  travel_.stop_in_m = 2 * travel_.velocity_mps.squaredNorm();
  if (jumped) gait_ = Gait(skeleton(), travel_.ground());
}

void UserBody::pose_trunk_and_head(const Tracking& tracking, WantedPose& wanted) {
  Pose& pose = wanted.pose;
  Posture posture = gait_.walking(skeleton(), wanted.ground, posture_);
  const auto hang_from_eyes = [&] {
    const Vec3 shift =
        head_.position - eyes_of(skeleton(), wanted.ground, posture, head_.rotation, pose);
    for (Transform& frame : pose.joints) frame.position += shift;
  };
  hang_from_eyes();
  posture.twist_rad = twist_to_reach(skeleton(), tracking, pose);
  hang_from_eyes();
  const float ratio = follow_with_trunk(skeleton(), spots_, head_, pose);
  if (tracking.head_tracked && tracking.body[hips_spot]) size_.note_trunk(ratio * size_.trunk_m());
}

bool UserBody::follow_hand(Side side, const TrackedHand& tracked, bool holds) {
  Hand& hand = hands_[side];
  hand.lost_s = tracked.tracked || holds ? 0 : hand.lost_s + tick_s;
  const std::optional<Vec3> before = std::exchange(hand.tracked_at, std::nullopt);
  if (!tracked.tracked) return false;

  hand.tracked_at = tracked.wrist.position;
  // A hand that is found again somewhere else glides there, so that what it holds does not jump.
  const Vec3 place = tracked.wrist.position - travel_.position;
  if (holds && !before && hand.last) hand.lag = hand.last->wrist.position - place;
  hand.lag *= 1 - ease_per_tick(0.1f);
  hand.last = tracked;
  hand.last->wrist.position = place + hand.lag;
  return !before || (tracked.wrist.position - *before).norm() > longest_move_m ||
         hand.lag.norm() > 0.03f;
}

void UserBody::pose_hand(Side side, WantedPose& wanted) {
  Hand& hand = hands_[side];
  hand.hanging.step(skeleton(), std::nullopt, wanted.ground, wanted.ground, gait_.arm_swing(side),
                    wanted.pose);
  Transform wrist = wanted.pose[joint(side, Limb::hand)];
  wanted.hands[side] = hand.hanging.shape();
  if (hand.last) {
    const float lowered = smoothstep(lowered_after_s, 2 * lowered_after_s, hand.lost_s);
    wrist = mix({travel_.position + hand.last->wrist.position, hand.last->wrist.rotation}, wrist,
                lowered);
    wanted.hands[side] = mix(hand.last->shape, wanted.hands[side], lowered);
  }
  solve_arm(skeleton(), wanted.pose, side, wrist);
  follow_with_elbow(spots_, side, wanted.pose);
  stretch_arm_to(skeleton(), wanted.pose, side, wrist);
  shape_hand(skeleton(), wanted.pose, side, wanted.hands[side]);
}

bool UserBody::comes_down(Side side, const Transform& foot) {
  Tread& tread = treads_[side];
  // The lowest place creeps up, in case that it was a glitch.
  tread.lowest_y = std::min(tread.lowest_y + 0.01f * tick_s, foot.position.y());
  const float lift_m = foot.position.y() - tread.lowest_y;
  const bool was_lifted = tread.lifted;
  tread.lifted = lift_m > (was_lifted ? 0.03f : 0.07f);
  return was_lifted && !tread.lifted;
}

void UserBody::measure_limbs(const Tracking& tracking, const Pose& pose) {
  const auto length_through = [&](Joint root, const Transform& middle, const Transform& end) {
    return (middle.position - pose[root].position).norm() + (end.position - middle.position).norm();
  };
  for (const Side side : sides) {
    const std::optional<Transform>& knee = tracking.body[knee_spot(side)];
    const std::optional<Transform>& foot = tracking.body[foot_spot(side)];
    const std::optional<Transform>& elbow = tracking.body[elbow_spot(side)];
    if (tracking.body[hips_spot] && knee && foot)
      size_.note_leg(length_through(joint(side, Limb::upper_leg), *knee, *foot));
    const TrackedHand& hand = tracking.hands[side];
    if (!hand.tracked) continue;
    const Joint shoulder = joint(side, Limb::upper_arm);
    if (elbow) size_.note_arm(length_through(shoulder, *elbow, hand.wrist));
    size_.note_reach(side, (hand.wrist.position - pose[shoulder].position).norm());
  }
}

}  // namespace umwelt
