#pragma once
#include <unordered_map>
#include <vector>

#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// A column of the octree.
struct Square {
  int x = 0;
  int z = 0;

  friend auto operator<=>(const Square&, const Square&) = default;
  [[nodiscard]] std::uint64_t key() const {
    return std::uint64_t{static_cast<std::uint32_t>(x)} << 32U | static_cast<std::uint32_t>(z);
  }
};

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

/// From a walker's middle to that of the nearest blocked square, there must be at least this.
constexpr float least_clearance_m = 0.25f;
/// More room than this makes no difference.
constexpr float ample_clearance_m = 0.45f;

/// Where she believes that she can walk, up and down slopes and stairs. Squares are worked out from
/// the octree when first asked about, so make a new map to learn of changes. The belief must
/// outlive it.
class FloorMap {
 public:
  /// People and bulky things block the way, and so do the `shunned` places.
  explicit FloorMap(const Me& me, std::span<const Sphere> shunned = {});

  [[nodiscard]] float cell_m() const { return space_->cell_m(); }
  /// The floor at a point that is within a step of it.
  Tread tread_at(const Vec3& point);
  Tread step_to(Square square, int from_level);
  [[nodiscard]] Vec3 centre_of(const Tread& tread) const;

  /// To the nearest square that is blocked or too steep to go on to, up to the ample clearance.
  float clearance_m(const Tread& tread);
  /// The treads along a straight walk, after the one that it starts on.
  std::vector<Tread> treads_along(const Vec3& from, const Vec3& to);
  /// Whether a floor has been seen here or in a neighbouring square: far pixels leave gaps.
  bool seen_to_hold(const Tread& tread);

 private:
  static constexpr int tile_side = 8;
  struct Entry {
    std::optional<Footing> footing;
    std::int8_t rise = 0;
    float clearance_m = -1;
  };
  using Tile = std::array<Entry, std::size_t{tile_side} * tile_side>;

  Entry& entry(Square square, int level);
  [[nodiscard]] Square square_at(const Vec3& point) const;

  const Octree* space_;
  unsigned body_cells_;
  std::vector<Sphere> in_the_way_;
  std::unordered_map<std::uint64_t, Tile> tiles_;
};

}  // namespace umwelt
