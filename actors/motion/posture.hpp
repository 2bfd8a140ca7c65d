#pragma once
#include "body/skeleton.hpp"

namespace umwelt {

/// How the trunk is held over the ground point.
struct Posture {
  float lean_rad = 0;        ///< Forward.
  float crouch_m = 0;        ///< The hips' drop below standing.
  float sink_m = 0;          ///< A further drop, straight down, as in a stride.
  float twist_rad = 0;       ///< Of the shoulders, to the left.
  float pelvis_yaw_rad = 0;  ///< To the left.
  float pelvis_roll_rad = 0;
  float sway_m = 0;  ///< Of the hips, to the right.
  float breath = 0;  ///< From -1, out, to 1.
};

/// Poses the hips, the spine and the chest.
void pose_trunk(const Skeleton& skeleton, const Transform& ground, const Posture& posture,
                Pose& pose);

/// The least lean, crouch and twist that bring `wrist` within easy reach, or as near as can be.
Posture posture_to_reach(const Skeleton& skeleton, const Transform& ground, Side side,
                         const Vec3& wrist);

}  // namespace umwelt
