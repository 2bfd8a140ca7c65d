#pragma once
#include <string>
#include <vector>

#include "core/geometry.hpp"

namespace umwelt {

struct Snapshot;

/// A run from above. Each point is an x and a z.
struct GroundPlan {
  struct Path {
    enum class Of : std::uint8_t { subject, person, target };
    std::string name;
    Of of = Of::person;
    std::vector<Vec2> points;
  };

  std::vector<std::vector<Vec2>> outlines;  ///< Convex, of what stands in the way at the start.
  std::vector<Path> paths;
};

std::vector<std::vector<Vec2>> outlines_of(const Snapshot& world);

}  // namespace umwelt
