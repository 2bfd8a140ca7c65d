#pragma once
#include "body/skeleton.hpp"
#include "core/input.hpp"

// Which joints of a body a tracker's spots are.
namespace umwelt {

using BodySpots = decltype(Tracking::body);

constexpr BodySpot elbow_spot(Side side) {
  return side == left ? left_elbow_spot : right_elbow_spot;
}
constexpr BodySpot knee_spot(Side side) { return side == left ? left_knee_spot : right_knee_spot; }
constexpr BodySpot foot_spot(Side side) { return side == left ? left_foot_spot : right_foot_spot; }

constexpr std::array<Joint, body_spot_count> spot_joints{Joint::hips,
                                                         Joint::upper_chest,
                                                         joint(left, Limb::lower_arm),
                                                         joint(right, Limb::lower_arm),
                                                         joint(left, Limb::lower_leg),
                                                         joint(right, Limb::lower_leg),
                                                         joint(left, Limb::foot),
                                                         joint(right, Limb::foot)};

/// What a perfect tracker would give of this pose.
inline BodySpots spots_of(const Pose& pose) {
  BodySpots spots;
  for (std::size_t spot = 0; spot < spots.size(); ++spot) spots[spot] = pose[spot_joints[spot]];
  return spots;
}

/// Our hips for another skeleton's. Those have theirs at all heights, but agree on the thighs'
/// tops.
inline Transform hips_over_thighs(const Skeleton& ours, const Vec3& between_thighs,
                                  const Quat& rotation) {
  const Vec3 down = mix(ours.local[joint(left, Limb::upper_leg)].position,
                        ours.local[joint(right, Limb::upper_leg)].position, 0.5f);
  return {between_thighs - rotation * down, rotation};
}

}  // namespace umwelt
