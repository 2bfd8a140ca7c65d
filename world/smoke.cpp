#include "world/smoke.hpp"

#include "assets/rooms/outline.hpp"

namespace umwelt {

float Smoke::optical_depth(const Vec3& from, const Vec3& to) const {
  return grid.sum_along(extinction_per_m, on_plan(from), on_plan(to));
}

}  // namespace umwelt
