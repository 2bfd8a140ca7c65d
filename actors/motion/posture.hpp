#pragma once
#include "body/skeleton.hpp"

namespace umwelt {

/// How the trunk is held over the ground point.
struct Posture {
  float lean_rad = 0;   ///< Forward, shared by hips and spine.
  float bend_rad = 0;   ///< To the left.
  float twist_rad = 0;  ///< To the left.
  float crouch_m = 0;   ///< The hips' drop below standing.
  float setback_m = 0;  ///< Of the hips.
  float sway_m = 0;     ///< Of the hips, to the right.

  // What gait and rest add.
  float sink_m = 0;
  float slump_rad = 0;  ///< Of the upper back alone.
  float pelvis_yaw_rad = 0;
  float pelvis_roll_rad = 0;
  float chest_yaw_rad = 0;
  float breath = 0;  ///< From -1, out, to 1.
};

/// `base` with so many `times` the other added to each of its measures.
Posture plus(Posture base, const Posture& other, float times);

/// Poses the hips, the spine and the chest.
void pose_trunk(const Skeleton& skeleton, const Transform& ground, const Posture& posture,
                Pose& pose);

}  // namespace umwelt
