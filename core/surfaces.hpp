#pragma once
#include <optional>
#include <span>

#include "core/ids.hpp"
#include "core/shape.hpp"

namespace umwelt {

/// A shape in a place: the true one for contact, or a believed one for planning.
struct Surface {
  EntityId id = EntityId::none;
  const Shape* shape = nullptr;
  Transform pose;
};
using Surfaces = std::span<const Surface>;

struct Sphere {
  Vec3 centre = Vec3::Zero();
  float radius_m = 0;
};

inline float gap_between(const Sphere& a, const Sphere& b) {
  return (a.centre - b.centre).norm() - a.radius_m - b.radius_m;
}

struct Nearness {
  EntityId id = EntityId::none;
  Vec3 position;  ///< On the surface.
  Vec3 normal;    ///< Out of it.
  float gap_m;    ///< Negative where a sphere is sunk in.
};

/// The surface nearest the sphere, if the gap between them is under `within_m`.
std::optional<Nearness> nearest(Surfaces surfaces, const Sphere& sphere, float within_m);
/// The first surface along a ray; the gap is how far along.
std::optional<Nearness> cast(Surfaces surfaces, const Vec3& origin, const Vec3& unit_direction,
                             float within_m);
/// A short move that takes the spheres, as one rigid body, out of the surfaces.
Vec3 way_out(Surfaces surfaces, std::span<const Sphere> spheres);

}  // namespace umwelt
