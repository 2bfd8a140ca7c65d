#pragma once
#include <array>

#include "assets/field.hpp"
#include "core/ground_grid.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

struct SmokeSetup {
  struct Source {
    int cell = 0;
    Tick from = 0;
    Tick until = 0;
    float m2_per_s = 0;  ///< The floor that it fills to an extinction of 1 per metre.
  };

  GroundGrid grid;
  /// For each cell, whether smoke can get to the next along X, and along Z.
  std::vector<std::array<bool, 2>> is_open;
  std::vector<Source> sources;
  float floor_y = 0;
  float top_y = 0;
};

/// Reads `smoke`, once the things and the crowds are placed. Null if there is none.
std::shared_ptr<const SmokeSetup> read_smoke(const Field& root, const Scene& scene);

}  // namespace umwelt
