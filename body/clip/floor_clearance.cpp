#include "body/clip/floor_clearance.hpp"

namespace umwelt {

Quat straightening_for_hands(const Skeleton& skeleton, const Pose& pose, float floor_m) {
  constexpr float clearance_m = 0.035f;
  constexpr float easing_m = 0.04f;
  constexpr float shortest_lever_m = 0.25f;
  constexpr float most_rad = radians(25);
  const Vec3& spine = pose[Joint::spine].position;
  Vec3 turn_rad = Vec3::Zero();
  for (const Side side : {left, right, left, right}) {
    const float knuckle_m = skeleton.length_to(joint(side, middle_finger, 0));
    const Transform& wrist = pose[joint(side, Limb::hand)];
    const Quat turn = from_rotation_vector(turn_rad);
    const Vec3 heel = turn * (wrist.position - spine);
    const Vec3 tip = turn * (wrist * Vec3(forward() * (2 * knuckle_m)) - spine);
    const float sunk_m = floor_m + clearance_m - spine.y() - std::min(heel.y(), tip.y());
    const float lift_m = std::max(sunk_m, 0.0f) * smoothstep(-easing_m, easing_m, sunk_m);
    const Vec3 lever = horizontal(mix(heel, tip, 0.5f));
    turn_rad += lever.cross(up()) *
                (lift_m / std::max(lever.squaredNorm(), shortest_lever_m * shortest_lever_m));
  }
  return from_rotation_vector(clamp_length(turn_rad, most_rad));
}

}  // namespace umwelt
