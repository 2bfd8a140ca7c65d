#pragma once
#include <array>

#include "body/expression.hpp"
#include "body/skeleton.hpp"

// What a pose does to the built-in human's flesh, beyond moving its joints.
namespace umwelt {

/// What makes muscles swell and cloth crease. `squat` is a knee that is closing on its thigh.
enum class Bend : std::uint8_t { elbow, shoulder, hip, knee, squat, ankle, fist };
constexpr int bend_count = 7;

/// How far each morph is applied, then how far each of the left side's joints is bent, then the
/// right's. Each goes from 0 to about 1.
using Drivers = std::array<float, morph_count + 2 * bend_count>;
constexpr int driver_of(Side side, Bend bend) {
  return morph_count + side * bend_count + static_cast<int>(bend);
}
Drivers drivers_of(const Skeleton& skeleton, const Pose& pose, const Expression& face);

/// A bone that may be wrung: the skin along it goes from one motion to the other.
struct BoneMotion {
  Transform at_root;  ///< Posed from rest.
  Transform at_tip;
  /// Dotted with a rest point and a 1, it gives 0 at the root and 1 at the tip.
  Eigen::Vector4f along = Eigen::Vector4f::Zero();
};
/// Arms twist evenly from shoulder to elbow and from elbow to wrist, however the pose shares the
/// roll between its joints.
std::array<BoneMotion, joint_count> bone_motions(const Skeleton& skeleton, const Pose& pose);

/// A capsule that stands for a part of the body.
struct Bulk {
  Vec3 from;
  float radius_m;  ///< It shades the skin near it as something this thick would.
  Vec3 to;
  float guard_m;  ///< Hair and hems come no nearer its axis than this, or than they are at rest.
};
using Bulks = std::array<Bulk, 13>;
/// The first of them are the shins and thighs.
constexpr int leg_bulks = 4;
Bulks bulks_of(const Pose& pose, float scale);

}  // namespace umwelt
