#pragma once
#include <vector>

#include "body/appearance.hpp"
#include "body/flesh.hpp"
#include "body/pose.hpp"

namespace umwelt {

/// A body's proportions.
struct Skeleton {
  /// Standing on the origin, facing -Z, with the arms in an A and the hands flat.
  Pose rest;
  /// Each joint's rest frame in its parent's.
  Pose local;
  float scale = 1;       ///< Of trunk and limbs, against the 1.70 m figure.
  float hand_scale = 1;  ///< Of the hands, against that figure's.
  std::array<HandFlesh, 2> hands;
  std::vector<BodyPart> parts;  ///< An avatar's coarse body, less the hands. Else empty.

  /// From `child`'s parent to it.
  [[nodiscard]] float length_to(Joint child) const { return local[child].position.norm(); }
};

Skeleton make_skeleton(const Appearance& appearance);

/// The rest pose, standing on `ground`.
Pose rest_pose(const Skeleton& skeleton, const Transform& ground);
/// Hangs a joint on its parent, turned to `rotation` in the world. Its children do not follow.
void attach(const Skeleton& skeleton, Pose& pose, Joint child, const Quat& rotation);
/// Hangs a joint on its parent as at rest, then turned about its own axes.
void attach_turned(const Skeleton& skeleton, Pose& pose, Joint child,
                   const Quat& turn = Quat::Identity());

/// The frames of a finger's three links, on a hand at `wrist`.
std::array<Transform, 3> finger_frames(const Skeleton& skeleton, Side side, Finger finger,
                                       const Transform& wrist, const FingerShape& shape);
/// Hangs the fingers on the pose's hand.
void shape_hand(const Skeleton& skeleton, Pose& pose, Side side, const HandShape& shape);

}  // namespace umwelt
