#pragma once
#include "assets/model.hpp"
#include "sim/scene/sources.hpp"

namespace umwelt {

/// A scene's `grid`, in the scene's frame.
struct Grid {
  Model walls;
  Box floor;  ///< The ground under it and its outer wall, with no thickness.
};

Grid read_grid(const Field& field, std::uint64_t seed, Sources& sources);

}  // namespace umwelt
