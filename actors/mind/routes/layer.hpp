#pragma once
#include <array>

#include "actors/mind/routes/tile.hpp"

namespace umwelt {

class Octree;

// In cells of the octree. A step of 0.2 m can fall across three of them.
constexpr int easy_step = 2;
constexpr int highest_step = 3;
/// Stairs can rise this much within her own breadth.
constexpr int most_rise = 6;

/// What a tile holds for someone whose feet are at some level.
struct Layer {
  /// A surface with room for her above it, by how far it is above that level.
  std::array<Squares, 2 * most_rise + 1> floors{};
  Squares unknown = 0;    ///< No floor was seen, but neither was an obstacle nor a drop.
  bool is_flat = true;    ///< All its floor is at the level itself.
  bool is_blank = false;  ///< She has never seen into it.
  bool is_rough = false;  ///< It has a drop, or something that seems low or to hang overhead.

  [[nodiscard]] Squares floor(int rise) const { return floors[rise + most_rise]; }
  /// Unknown floor is taken to go on level.
  [[nodiscard]] Squares footing(int rise) const { return floor(rise) | (rise == 0 ? unknown : 0); }
  void block(Squares squares);
};

Layer read_layer(const Octree& space, Square tile, int level, int body_cells);

/// How much room there is to stand in a square. Each includes those after it.
enum class Room : std::uint8_t {
  none,
  cramped,  ///< The square itself is open.
  enough,   ///< The middle of whatever is not open is 0.28 m away or more.
  ample,    ///< 0.4 m, and no step is awkward.
};

/// The squares that have `cramped`, `enough` and `ample` room, from the layers of a tile and its
/// eight neighbours, row by row.
std::array<Squares, 3> room_in(const std::array<const Layer*, 9>& layers);

}  // namespace umwelt
