#pragma once
#include <vector>

#include "core/ground_grid.hpp"

namespace umwelt {

/// Smoke that fills the air from the floor to `top_y`, evenly at every height.
struct Smoke {
  GroundGrid grid;
  /// For each cell. Over a distance d, the share exp(-extinction × d) of the light gets through.
  std::vector<float> extinction_per_m;
  float floor_y = 0;
  float top_y = 3;
};

}  // namespace umwelt
