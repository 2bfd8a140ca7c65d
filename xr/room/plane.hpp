#pragma once
#include <cstdint>
#include <vector>

#include "core/geometry.hpp"

namespace umwelt {

/// A flat surface that a runtime has found.
struct Plane {
  enum class Kind : std::uint8_t { unknown, ceiling, floor, wall, platform };

  Kind kind = Kind::unknown;
  Vec3 normal = up();
  std::vector<Vec3> contour;  ///< At least three points.
};

}  // namespace umwelt
