#pragma once
#include "body/skeleton.hpp"
#include "core/input.hpp"

namespace umwelt {

/// The places of XR_EXT_hand_tracking's joints, in its order: palm, wrist, the thumb's four, and
/// five for each finger.
using HandJoints = std::array<Vec3, 26>;

constexpr int wrist_joint = 1;
/// Of the joint at which a finger's `link` begins, as the skeleton counts them. Link 3 is the tip.
constexpr int finger_joint(Finger finger, int link) { return 2 + 5 * finger + link; }

/// The wrist and the angles that give `skeleton`'s hand the directions of the measured bones.
/// Only the joints' places count, because runtimes disagree about their axes.
/// Not tracked if the joints make no hand.
TrackedHand hand_from_joints(const Skeleton& skeleton, Side side, const HandJoints& joints);

}  // namespace umwelt
