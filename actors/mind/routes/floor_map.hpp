#pragma once

#include "actors/mind/behaviour.hpp"
#include "actors/mind/distances.hpp"
#include "actors/mind/routes/layer.hpp"
#include "actors/mind/routes/pages.hpp"
#include "core/pooled.hpp"

namespace umwelt {

enum class Footing : std::uint8_t {
  unknown,
  firm,     ///< A floor was seen here, and nothing on it.
  blocked,  ///< By an obstacle, or by there being no floor.
};

/// Where a walker ends up who steps into a square.
struct Tread {
  Square square;
  int level = 0;  ///< The cell that holds her up. An unknown floor is taken to go on level.
  Footing footing = Footing::unknown;
};

/// Where she believes that she can walk, on any storey. Tiles are read from the octree when first
/// asked about, so make a new map to learn of changes. The belief must outlive it.
class FloorMap {
 public:
  /// A tile at one level. They are numbered from 0 as they are read.
  struct Sheet {
    Square tile;
    int level = 0;
    Layer layer;
    std::optional<std::array<Squares, 3>> room;
    int next_level = -1;  ///< Another sheet of the same tile.
  };

  /// Bulky things block the way, and so do the `shunned` places. People do not.
  explicit FloorMap(const Me& me, std::span<const Sphere> shunned = {});

  [[nodiscard]] float cell_m() const { return space_->cell_m(); }
  [[nodiscard]] Square square_at(const Vec3& point) const;
  [[nodiscard]] Vec3 centre_of(const Tread& tread) const;
  /// The floor at a point that is within a step of it.
  Tread tread_at(const Vec3& point);
  Tread step_to(Square square, int from_level);
  Room room(const Tread& tread);
  /// Whether a floor has been seen here, or on both sides of here: far pixels leave gaps.
  bool seen_to_hold(const Tread& tread);

  /// Visits the treads of a straight walk, after the one that it starts on, while `visit` gives
  /// true. True if it got to the end.
  template <class Visit>
  bool walk(const Vec3& from, const Vec3& to, Visit visit);
  /// Whether a straight walk has this much room and ends at the level of `to`, with no climbing
  /// over things. It may start with less, if it soon has more; and likewise end.
  bool is_clear(const Vec3& from, const Vec3& to, Room needed);

  int sheet_at(Square tile, int level);
  [[nodiscard]] const Sheet& sheet(int index) const { return sheets_[index]; }
  [[nodiscard]] int sheet_count() const { return sheets_.size(); }
  /// Those of a sheet's squares that have this much room.
  Squares with_room(int sheet, Room room);

 private:
  /// The first sheet of each of 8 by 8 tiles, plus one. That keeps the table small: to grow or free
  /// a large one would stall a tick.
  using Block = std::array<int, 64>;

  [[nodiscard]] Squares taken_in(Square tile, int level) const;

  const Octree* space_;
  int body_cells_;
  pooled::Vector<Sphere> in_the_way_;
  pooled::Map<std::uint64_t, Block> blocks_;
  Pages<Sheet> sheets_;
  int last_sheet_ = -1;
};

template <class Visit>
bool FloorMap::walk(const Vec3& from, const Vec3& to, Visit visit) {
  const int steps = 1 + static_cast<int>(horizontal(to - from).norm() / (0.7f * cell_m()));
  Tread last = tread_at(from);
  for (int step = 1; step <= steps; ++step) {
    const Square square =
        square_at(mix(from, to, static_cast<float>(step) / static_cast<float>(steps)));
    if (square == last.square) continue;
    last = step_to(square, last.level);
    if (!visit(last)) return false;
  }
  return true;
}

}  // namespace umwelt
