#include "core/surfaces.hpp"

namespace umwelt {

[[gnu::flatten]] std::optional<Nearness> nearest(Surfaces surfaces, const Sphere& sphere,
                                                 float within_m) {
  std::optional<Nearness> found;
  float reach_m = sphere.radius_m + within_m;
  for (const auto& [id, shape, pose] : surfaces) {
    const Vec3 offset = sphere.centre - pose.position;
    const Vec3 local = stands_square(pose) ? offset : Vec3(pose.rotation.conjugate() * offset);
    if (const auto point = shape->nearest(local, reach_m)) {
      reach_m = point->distance_m;
      found = {id, pose * point->position, pose.rotation * point->normal,
               reach_m - sphere.radius_m};
    }
  }
  return found;
}

[[gnu::flatten]] std::optional<Nearness> cast(Surfaces surfaces, const Vec3& origin,
                                              const Vec3& unit_direction, float within_m) {
  std::optional<Nearness> found;
  const Vec3 end = origin + unit_direction * std::min(within_m, 1e6f);
  const Box swept = grown(Box(origin).extend(end), 0.001f);
  for (const auto& [id, shape, pose] : surfaces) {
    if (stands_square(pose) && !meets(swept, pose, shape->bounds())) continue;
    const Transform inverse = pose.inverse();
    if (const auto hit =
            shape->cast(inverse * origin, inverse.rotation * unit_direction, within_m)) {
      within_m = hit->distance_m;
      found = {id, pose * hit->position, pose.rotation * hit->normal, within_m};
    }
  }
  return found;
}

Vec3 way_out(Surfaces surfaces, std::span<const Sphere> spheres) {
  constexpr int passes = 4;
  constexpr float allowed_depth_m = 1e-4f;
  Vec3 shift = Vec3::Zero();
  for (int pass = 0; pass < passes; ++pass) {
    bool clear = true;
    for (const auto& [centre, radius_m] : spheres) {
      if (const auto sunk = nearest(surfaces, {centre + shift, radius_m}, -allowed_depth_m)) {
        shift -= sunk->normal * sunk->gap_m;
        clear = false;
      }
    }
    if (clear) break;
  }
  return shift;
}

}  // namespace umwelt
