#include "xr/tracking/t_pose.hpp"

namespace umwelt {

std::optional<SpotMounts> mounts_in(const TPose& pose) {
  const std::optional<Transform>& hips = pose.joints[hips_spot];
  if (!hips) return std::nullopt;
  const Vec3 across = pose.shoulders[right] - pose.shoulders[left];
  const Vec3 trunk = pose.head - hips->position;
  const float area_m2 = trunk.cross(across).norm();
  if (!std::isfinite(area_m2) || area_m2 < 0.02f) return std::nullopt;
  // No head is quite over its hips, so a skeleton that stands about upright is taken to be so.
  const Vec3 upward = trunk.normalized().y() > 0.9f ? up() : trunk.normalized();
  const Quat body = look_along(upward.cross(across), upward);

  SpotMounts mounts;
  for (std::size_t spot = 0; spot < body_spot_count; ++spot) {
    const std::optional<Transform>& theirs = pose.joints[spot];
    if (!theirs) continue;
    Transform ours{theirs->position, body};
    if (spot == hips_spot && pose.between_thighs)
      ours = hips_over_thighs(make_skeleton({}), *pose.between_thighs, body);
    for (const Side side : sides) {
      if (spot == elbow_spot(side)) ours.rotation = look_along(across * sign(side), upward);
    }
    mounts[spot] = theirs->inverse() * ours;
  }
  return mounts;
}

}  // namespace umwelt
