#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "world/snapshot.hpp"

namespace umwelt {

/// How much fixed surface lies round each point of a scene. Where there is much of it just in
/// front of a surface, as in corners and under furniture, less of the surrounding light arrives.
struct Clutter {
  /// The blurs' standard deviations, in cells.
  static constexpr std::array<float, 2> spread_cells{1.1f, 3.5f};

  Vec3 corner = Vec3::Zero();
  float cell_m = 1;
  Eigen::Vector3i size = Eigen::Vector3i::Ones();
  /// Under the fine and the wide blur; X runs fastest. A flat wall through the cell gives 128.
  std::vector<std::array<std::uint8_t, 2>> cells{{0, 0}};
};

/// Of the things that never move. Cells are 5 cm, or as much larger as keeps them under a million.
Clutter measure_clutter(std::span<const ThingState> things);

}  // namespace umwelt
