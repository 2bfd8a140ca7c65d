#pragma once
#include <array>
#include <string>
#include <vector>

#include "core/geometry.hpp"

namespace umwelt {

/// A run from above. Each point is an x and a z.
struct GroundPlan {
  struct Path {
    enum class Of : std::uint8_t { subject, person, target };
    std::string name;
    Of of = Of::person;
    std::vector<Vec2> points;
  };
  /// The least x and z of a rectangle, and its size along each.
  using Block = std::array<float, 4>;

  std::vector<Block> obstacles;  ///< At the start.
  std::vector<Path> paths;
};

}  // namespace umwelt
