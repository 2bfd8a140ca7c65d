#pragma once
#include <span>

#include "assets/model.hpp"

namespace umwelt {

/// Joins rings of `sides` points each into a skin. Rings run counter-clockwise seen from the last.
/// A ring shrunk to a point closes the skin.
Mesh skin_over_rings(std::vector<Vec3> points, std::uint32_t sides);

/// Turns a profile of (radius, height) points about Y. Outside is on the right as one walks along
/// it: up the outer wall, and down the inner.
Mesh lathe(std::span<const Vec2> profile, std::uint32_t sides);

/// Gives a part normals that are smooth across edges bent by less than `crease_rad`, splitting its
/// vertices at the others.
void make_normals(ModelPart& part, float crease_rad);

}  // namespace umwelt
