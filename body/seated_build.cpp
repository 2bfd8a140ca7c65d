#include "body/seated_build.hpp"

#include "body/coarse_body.hpp"

namespace umwelt {
namespace {

constexpr float giving_m = 0.014f;
/// The fold under the buttock lets an edge in this much further.
constexpr float fold_m = 0.022f;

}  // namespace

SeatedBuild::SeatedBuild(const Skeleton& skeleton)
    : thigh_m(skeleton.length_to(joint(left, Limb::lower_leg))),
      knee_height_m(skeleton.rest[joint(left, Limb::lower_leg)].position.y()),
      back_m(0.08f * skeleton.scale),
      blades_m(0.34f * skeleton.scale),
      under_m_(Vec2::Zero()),
      over_m_(Vec2::Zero()) {
  for (const BodyPart& part : coarse_body(skeleton)) {
    if (part.joint == joint(left, Limb::upper_leg)) {
      const Vec2 radii_m(part.from_radius_m, part.to_radius_m);
      const Vec2 behind_m(part.from.z(),
                          part.to.z() - skeleton.local[joint(left, Limb::lower_leg)].position.z());
      under_m_ = (radii_m + behind_m).array() - giving_m;
      over_m_ = radii_m - behind_m;
    } else if (part.joint == Joint::spine || part.joint == Joint::chest) {
      const float spine_m =
          skeleton.rest[part.joint].position.z() - between_hips(skeleton.rest).z();
      back_m = std::max(back_m, spine_m + part.from.z() + part.from_radius_m - giving_m);
    }
  }
}

float SeatedBuild::under_thigh_m(float along_m) const {
  return mix(under_m_.x(), under_m_.y(), saturate(along_m / thigh_m));
}

float SeatedBuild::over_thigh_m(float along_m) const {
  return mix(over_m_.x(), over_m_.y(), saturate(along_m / thigh_m));
}

float SeatedBuild::steepest_thigh_rad(float over_m, float edge_m) const {
  const float apart_m = std::max(std::hypot(over_m, edge_m), 1e-3f);
  const float under_m = under_thigh_m(edge_m) - fold_m * smoothstep(0.15f, 0.04f, edge_m);
  return std::atan2(over_m, edge_m) - std::asin(std::min(under_m / apart_m, 0.95f));
}

float SeatedBuild::backrest_m(float recline_rad) const {
  return back_m + blades_m * std::sin(recline_rad);
}

float SeatedBuild::recline_rad(float backrest_m) const {
  return std::asin(
      std::clamp((backrest_m - back_m) / blades_m, 0.0f, std::sin(furthest_recline_rad)));
}

Vec3 between_hips(const Pose& pose) {
  return mix(pose[joint(left, Limb::upper_leg)].position,
             pose[joint(right, Limb::upper_leg)].position, 0.5f);
}

}  // namespace umwelt
