#pragma once
#include <array>
#include <cstdint>
#include <vector>

#include "core/geometry.hpp"

namespace umwelt {

/// Counter-clockwise, seen from outside.
using Triangle = std::array<std::uint32_t, 3>;

/// Bare geometry. It need not be closed, welded or free of degenerate triangles.
struct Mesh {
  std::vector<Vec3> positions;
  std::vector<Triangle> triangles;
};

Box bounds_of(const Mesh& mesh);
void append(Mesh& to, const Mesh& from);

}  // namespace umwelt
