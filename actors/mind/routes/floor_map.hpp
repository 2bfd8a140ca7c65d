#pragma once
#include <unordered_map>
#include <vector>

#include "perception/memory/belief.hpp"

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

/// From a walker's middle to that of the nearest blocked cell, there must be at least this.
constexpr float least_clearance_m = 0.25f;
/// More room than this makes no difference.
constexpr float ample_clearance_m = 0.45f;

/// The storey on which she stands, as she believes it. Cells are worked out from the octree when
/// first asked about, so make a new map to learn of changes. The belief must outlive it.
class FloorMap {
 public:
  /// People and bulky things block the way, and so do the `shunned` places.
  FloorMap(const Belief& belief, float height_m, std::span<const Sphere> shunned = {});

  [[nodiscard]] float cell_m() const { return space_->cell_m(); }
  [[nodiscard]] Square cell_at(const Vec3& point) const;
  [[nodiscard]] Vec3 centre_of(Square cell) const;

  Footing footing(Square cell);
  /// To the nearest blocked cell, up to the ample clearance.
  float clearance_m(Square cell);
  /// The least clearance along a straight line.
  float clearance_m(const Vec3& from, const Vec3& to);
  /// Whether a floor has been seen here or in a neighbouring cell: far pixels leave gaps.
  bool seen_to_hold(Square cell);

 private:
  static constexpr int tile_side = 16;
  struct Entry {
    std::optional<Footing> footing;
    float clearance_m = -1;
  };
  using Tile = std::array<Entry, std::size_t{tile_side} * tile_side>;

  Entry& entry(Square cell);

  const Octree* space_;
  float ground_y_;
  std::uint32_t body_bits_;
  std::vector<Sphere> in_the_way_;
  std::unordered_map<std::uint64_t, Tile> tiles_;
};

/// Whether no remembered obstacle lies on the line.
bool line_is_open(const Octree& space, const Vec3& from, const Vec3& to);

}  // namespace umwelt
