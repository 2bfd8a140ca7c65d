#include "sim/contact/clear_arrival.hpp"

#include "sim/contact/surroundings.hpp"

namespace umwelt {
namespace {

/// A lattice that fills its bounds, a little short of them so that resting on a thing is not being
/// in it.
std::vector<Sphere> spheres_filling(const ThingState& state) {
  const Box bounds = state.thing->shape->bounds();
  const float least_half_m = bounds.sizes().minCoeff() / 2;
  const Vec3 reach_m = bounds.sizes() / 2 - Vec3::Constant(least_half_m);
  std::vector<Sphere> spheres;
  for (int i = 0; i < 27; ++i) {
    const Vec3 way = Eigen::Vector3i(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1).cast<float>();
    spheres.push_back(
        {state.pose * Vec3(bounds.center() + way.cwiseProduct(reach_m)), 0.9f * least_half_m});
  }
  return spheres;
}

}  // namespace

Vec3 way_to_arrive_clear(const ThingState& held, const Vec3& chest, const Snapshot& world) {
  constexpr int steps = 32;
  const Box bounds = transformed(held.pose, held.thing->shape->bounds());
  const Vec3 to_chest = chest - bounds.center();
  Surroundings near;
  near.gather(world, bounds.merged(bounds.translated(to_chest)), held.thing->id);
  const std::vector<Sphere> spheres = spheres_filling(held);
  for (int step = 0; step < steps; ++step) {
    const float share = static_cast<float>(step) / steps;
    const auto is_sunk = [&](const Sphere& sphere) {
      return nearest(near.all(), {sphere.centre + to_chest * share, sphere.radius_m}, 0)
          .has_value();
    };
    if (!cast(near.fixed(), chest, -to_chest.normalized(), to_chest.norm() * (1 - share)) &&
        std::ranges::none_of(spheres, is_sunk))
      return to_chest * share;
  }
  return Vec3::Zero();
}

}  // namespace umwelt
