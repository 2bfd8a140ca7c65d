#pragma once
#include <array>

#include "body/joints.hpp"
#include "core/geometry.hpp"

namespace umwelt {

/// Every joint's frame, in the world's.
///
/// Axes are the same on any body. At rest those of trunk, eyes, shoulders and legs are the body's
/// own (+Y up, -Z forward). Arms, hands and fingers follow OpenXR's hand joints: -Z along the
/// bone, +Y out of the back of the hand.
struct Pose {
  std::array<Transform, joint_count> joints;

  Transform& operator[](Joint which) { return joints[index_of(which)]; }
  const Transform& operator[](Joint which) const { return joints[index_of(which)]; }
};

Pose mix(const Pose& a, const Pose& b, float t);
/// The point between the eyes, turned as the head is.
Transform between_eyes(const Pose& pose);

}  // namespace umwelt
