#include "body/pose.hpp"

namespace umwelt {

Pose mix(const Pose& a, const Pose& b, float t) {
  Pose pose;
  for (int i = 0; i < joint_count; ++i) pose.joints[i] = mix(a.joints[i], b.joints[i], t);
  return pose;
}

Transform between_eyes(const Pose& pose) {
  return {mix(pose[joint(left, Limb::eye)].position, pose[joint(right, Limb::eye)].position, 0.5f),
          pose[Joint::head].rotation};
}

}  // namespace umwelt
