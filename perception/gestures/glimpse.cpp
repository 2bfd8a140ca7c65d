#include "perception/gestures/glimpse.hpp"

#include "body/skeleton.hpp"

namespace umwelt {
namespace {

constexpr float fingertip_m = 0.022f;
constexpr float half_pelvis_m = 0.085f;

void put_finger(HandPoints& points, Finger finger, const std::array<Transform, 3>& links) {
  for (int link = 0; link < 3; ++link) points.col(hand_point(finger, link)) = links[link].position;
  points.col(hand_point(finger, 3)) = links[2] * Vec3(forward() * fingertip_m);
}

GlimpsedHand hand_turned(const Quat& wrist) { return {wrist * forward(), wrist * -up()}; }

std::optional<HandPoints> fingers_of(const Pose& pose, const std::bitset<joint_count>& seen,
                                     Side side) {
  HandPoints points;
  points.col(0) = pose[joint(side, Limb::hand)].position;
  for (const Finger finger : fingers) {
    if (!seen[index_of(joint(side, finger, 2))]) return std::nullopt;
    const auto link = [&](int which) { return pose[joint(side, finger, which)]; };
    put_finger(points, finger, {link(0), link(1), link(2)});
  }
  return points;
}

}  // namespace

Glimpse glimpse_of(const Pose& pose, const std::bitset<joint_count>& seen, double time_s) {
  constexpr std::array limbs{Limb::upper_arm, Limb::lower_arm, Limb::hand,
                             Limb::upper_leg, Limb::lower_leg, Limb::foot};
  Glimpse glimpse{time_s};
  if (seen[index_of(Joint::head)]) {
    // Between the eyes, as a headset has it.
    glimpse.marks[head_mark] = pose[Joint::head] * Vec3(0, 0.045f, -0.07f);
    glimpse.facing = pose[Joint::head].rotation * forward();
  }
  for (const Side side : sides) {
    for (std::size_t i = 0; i < limbs.size(); ++i) {
      const Joint which = joint(side, limbs[i]);
      if (seen[index_of(which)])
        glimpse.marks[mark_of(side, static_cast<Landmark>(i))] = pose[which].position;
    }
    if (!glimpse.marks[mark_of(side, Landmark::wrist)]) continue;
    glimpse.hands[side] = hand_turned(pose[joint(side, Limb::hand)].rotation);
    glimpse.hands[side].points = fingers_of(pose, seen, side);
  }
  return glimpse;
}

Glimpse glimpse_of(const Tracking& tracking, double time_s) {
  Glimpse glimpse{.time_s = time_s, .floor_y = 0};
  if (tracking.head_tracked) {
    glimpse.marks[head_mark] = tracking.head.position;
    glimpse.facing = tracking.head.rotation.normalized() * forward();
  }
  for (const Side side : sides) {
    const auto put = [&](Landmark which, int spot, const Vec3& offset = Vec3::Zero()) {
      if (const auto& frame = tracking.body[spot])
        glimpse.marks[mark_of(side, which)] = *frame * offset;
    };
    put(Landmark::elbow, left_elbow_spot + int{side});
    put(Landmark::hip, hips_spot, Vec3(sign(side) * half_pelvis_m, -0.045f, 0));
    put(Landmark::knee, left_knee_spot + int{side});
    put(Landmark::ankle, left_foot_spot + int{side});

    const TrackedHand& hand = tracking.hands[side];
    if (!hand.tracked) continue;
    const Transform wrist{hand.wrist.position, hand.wrist.rotation.normalized()};
    glimpse.marks[mark_of(side, Landmark::wrist)] = wrist.position;
    glimpse.hands[side] = hand_turned(wrist.rotation);
    glimpse.hands[side].points = hand_points(side, wrist, hand.shape);
  }
  return glimpse;
}

HandPoints hand_points(Side side, const Transform& wrist, const HandShape& shape) {
  static const Skeleton skeleton = make_skeleton({});
  HandPoints points;
  points.col(0) = wrist.position;
  for (const Finger finger : fingers)
    put_finger(points, finger, finger_frames(skeleton, side, finger, wrist, shape[finger]));
  return points;
}

void guess_fingertips(HandPoints& points) {
  for (const Finger finger : fingers) {
    const auto at = [&](int link) -> Vec3 { return points.col(hand_point(finger, link)); };
    const Vec3 last = at(2) - at(1);
    const Vec3 before = (at(1) - at(0)).normalized() * last.norm();
    points.col(hand_point(finger, 3)) = at(2) + (last - 0.35f * before).normalized() * last.norm();
  }
}

}  // namespace umwelt
