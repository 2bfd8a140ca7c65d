#include "xr/tracking/play_area.hpp"

namespace umwelt {

Vec2 play_area_about(const Vec3& centre, const Transform& scene_from_stage, const Vec2& bounds_m) {
  constexpr float least_m = 0.1f;
  constexpr float most_m = 1000;
  const Vec3 off = scene_from_stage.inverse() * centre;
  const Vec2 room_m = (bounds_m - 2 * Vec2(off.x(), off.z()).cwiseAbs()).cwiseMax(least_m);
  const Vec3 axis = (scene_from_stage.rotation * Vec3::UnitX()).cwiseAbs();
  const Vec2 shape_m = axis.x() > axis.z() ? room_m : Vec2(room_m.reverse());
  const Vec2 needs_m = shape_m * axis.x() + shape_m.reverse() * axis.z();
  const Vec2 size_m = shape_m * room_m.cwiseQuotient(needs_m).minCoeff();
  return size_m.unaryExpr(
      [&](float side_m) { return std::clamp(std::round(side_m * 100) / 100, least_m, most_m); });
}

}  // namespace umwelt
