#include "body/hand/hand_joints.hpp"

#include <limits>

namespace umwelt {
namespace {

/// Unit vectors along a finger's three bones, in the wrist's frame.
using Bones = std::array<Vec3, 3>;

constexpr float shortest_bone_m = 0.002f;
constexpr float longest_bone_m = 0.15f;

/// Axes fixed in the palm, from the wrist and the row of knuckles.
template <class Knuckle>
Quat palm_axes(const Vec3& wrist, Knuckle knuckle) {
  const Vec3 along = knuckle(middle_finger) - wrist;
  const Vec3 across = knuckle(little_finger) - knuckle(index_finger);
  return look_along(along, across);
}

bool is_hand(const HandJoints& joints) {
  const auto is_bone = [&](int from, int to) {
    const float length_m = (joints[to] - joints[from]).norm();
    return length_m > shortest_bone_m && length_m < longest_bone_m;
  };
  for (const Finger finger : fingers) {
    for (int link = 0; link < 3; ++link) {
      if (!is_bone(finger_joint(finger, link), finger_joint(finger, link + 1))) return false;
    }
  }
  return is_bone(wrist_joint, finger_joint(middle_finger, 0));
}

struct Fit {
  FingerShape shape;
  float error = std::numeric_limits<float>::infinity();
};

/// With the spread given, the finger bends in one plane: each bone's angle in it is its bend, and
/// what stands out of it is the error.
Fit fit_at_spread(const Skeleton& skeleton, Side side, Finger finger, const Bones& bones,
                  float spread_rad) {
  // A straight finger that points along its spread's axis fits any spread, so prefer the usual.
  const float oddness_rad = spread_rad - curled_finger(finger, 0.5f).spread_rad;
  Fit fit{{spread_rad}, 0.01f * oddness_rad * oddness_rad};
  for (int link = 0; link < 3; ++link) {
    const Quat unbent = finger_frames(skeleton, side, finger, {}, fit.shape)[link].rotation;
    const Vec3 bone = unbent.conjugate() * bones[link];
    fit.shape.bend_rad[link] = std::atan2(-bone.y(), -bone.z());
    fit.error += bone.x() * bone.x();
  }
  return fit;
}

FingerShape fit_finger(const Skeleton& skeleton, Side side, Finger finger, const Bones& bones) {
  Fit best{curled_finger(finger, 0.5f)};
  // Each round searches about the best of the one before, four times as finely.
  float step_rad = radians(finger == thumb ? 16 : 8);
  for (int round = 0; round < 4; ++round, step_rad /= 4) {
    const float centre_rad = best.shape.spread_rad;
    for (int step = -3; step <= 3; ++step) {
      const Fit fit = fit_at_spread(skeleton, side, finger, bones,
                                    centre_rad + static_cast<float>(step) * step_rad);
      if (fit.error < best.error) best = fit;
    }
  }
  return best.shape;
}

}  // namespace

TrackedHand hand_from_joints(const Skeleton& skeleton, Side side, const HandJoints& joints) {
  if (!is_hand(joints)) return {};
  const Quat space_from_palm = palm_axes(
      joints[wrist_joint], [&](Finger finger) { return joints[finger_joint(finger, 0)]; });
  const Quat wrist_from_palm = palm_axes(
      Vec3::Zero(), [&](Finger finger) { return skeleton.local[joint(side, finger, 0)].position; });

  TrackedHand hand{true, {joints[wrist_joint], space_from_palm * wrist_from_palm.conjugate()}};
  for (const Finger finger : fingers) {
    Bones bones;
    for (int link = 0; link < 3; ++link) {
      const Vec3 bone = joints[finger_joint(finger, link + 1)] - joints[finger_joint(finger, link)];
      bones[link] = hand.wrist.rotation.conjugate() * bone.normalized();
    }
    hand.shape[finger] = fit_finger(skeleton, side, finger, bones);
  }
  return hand;
}

}  // namespace umwelt
