#include "sim/scene/placing.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <vector>

namespace umwelt {
namespace {

constexpr float unlimited_m = std::numeric_limits<float>::max();
constexpr float knee_m = 0.35f;
constexpr float thickest_slab_m = 0.5f;
constexpr int grid_steps = 24;

/// The height at which a vertical ray from `from` first meets one of `things`.
std::optional<float> height_met(std::span<const ThingState> things, const Vec3& from,
                                float direction) {
  std::optional<float> height;
  float within_m = unlimited_m;
  for (const ThingState& state : things) {
    const auto hit =
        state.thing->shape->cast(state.pose.inverse() * from, up() * direction, within_m);
    if (!hit) continue;
    within_m = hit->distance_m;
    height = state.pose.position.y() + hit->position.y();
  }
  return height;
}

template <class Visit>
void for_each_vertex(std::span<const ThingState> things, Visit visit) {
  for (const ThingState& state : things) {
    const Mesh& mesh = state.thing->shape->mesh();
    std::vector<bool> seen(mesh.positions.size());
    for (const Triangle& triangle : mesh.triangles) {
      for (const std::uint32_t corner : triangle) {
        if (!seen[corner]) visit(state.pose * mesh.positions[corner]);
        seen[corner] = true;
      }
    }
  }
}

}  // namespace

Box world_bounds(std::span<const ThingState> things) {
  Box bounds;
  for (const ThingState& state : things)
    bounds.extend(transformed(state.pose, state.thing->shape->bounds()));
  return bounds;
}

std::optional<float> lift_to_rest(std::span<const ThingState> load,
                                  std::span<const ThingState> support) {
  const Box load_bounds = world_bounds(load);
  const Box support_bounds = world_bounds(support);
  const auto top_at = [&](const Vec3& p) {
    return height_met(support, {p.x(), support_bounds.max().y() + 1, p.z()}, -1);
  };
  const auto underside_at = [&](const Vec3& p) {
    return height_met(load, {p.x(), load_bounds.min().y() - 1, p.z()}, 1);
  };
  std::optional<float> lift;
  const auto keep_apart = [&](std::optional<float> top, std::optional<float> underside) {
    if (top && underside) lift = std::max(lift.value_or(-unlimited_m), *top - *underside);
  };

  for_each_vertex(load, [&](const Vec3& p) { keep_apart(top_at(p), p.y()); });
  for_each_vertex(support, [&](const Vec3& p) { keep_apart(p.y(), underside_at(p)); });
  // Crossing edges touch at no vertex, as when a plank lies on two rails.
  const Vec3 low = load_bounds.min().cwiseMax(support_bounds.min());
  const Vec3 high = load_bounds.max().cwiseMin(support_bounds.max());
  for (int i = 0; i <= grid_steps; ++i) {
    for (int j = 0; j <= grid_steps; ++j) {
      const Vec3 p = low + (high - low).cwiseProduct(Vec3(i, 0, j) / grid_steps);
      keep_apart(top_at(p), underside_at(p));
    }
  }
  return lift;
}

Vec3 ground_at(const Vec3& point, std::span<const ThingState> things) {
  std::vector<ThingState> fixed;
  std::ranges::copy_if(things, std::back_inserter(fixed),
                       [](const ThingState& state) { return !state.thing->movable(); });
  const Vec3 knee = point + up() * knee_m;
  std::optional<float> height = height_met(fixed, knee, -1);
  if (!height) {  // Up to a slab's underside, then down to its top.
    if (const auto under = height_met(fixed, knee, 1)) {
      height = height_met(fixed, {point.x(), *under + thickest_slab_m, point.z()}, -1);
    }
  }
  // To a hundredth of a millimetre, so that a floor at 0 gives 0.
  return {point.x(), height ? std::round(*height * 1e5f) / 1e5f + 0.0f : point.y(), point.z()};
}

}  // namespace umwelt
