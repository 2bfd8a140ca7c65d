#pragma once
#include <cstdint>
#include <filesystem>
#include <vector>

namespace umwelt {

constexpr int longest_grid_side = 1024;

/// Square cells, each open or a wall.
struct GridMap {
  int columns = 0;
  int rows = 0;
  std::vector<bool> walls;  ///< Row by row.

  /// All round the map is wall.
  [[nodiscard]] bool is_wall(int column, int row) const {
    return column < 0 || row < 0 || column >= columns || row >= rows ||
           walls[row * columns + column];
  }
};

/// Reads the Moving AI Lab's .map format. Throws InputError.
GridMap read_grid_map(const std::filesystem::path& file);

/// A maze of so many rooms each way, with exactly one way between any two. Each is two cells
/// across, and the first is in the corner.
GridMap make_maze(int rooms_x, int rooms_z, std::uint64_t seed);

}  // namespace umwelt
