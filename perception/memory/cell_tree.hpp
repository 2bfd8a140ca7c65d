#pragma once
#include <array>
#include <cstdint>
#include <vector>

#include "core/geometry.hpp"

namespace umwelt {

using CellIndex = Eigen::Vector3i;

/// A cube of 4 by 4 by 4 cells, with a bit for each. A cell in neither set is unknown.
struct Brick {
  static constexpr int side = 4;
  static constexpr std::uint64_t all = ~std::uint64_t{0};

  std::uint64_t free = 0;
  std::uint64_t occupied = 0;
  std::uint64_t doubted = 0;  ///< Occupied, by something that is known to have moved since.
  std::array<std::uint16_t, 64> labels{};

  /// Which bit is a cell's. A column's four lie together, from the lowest up.
  static unsigned bit_of(const CellIndex& cell) {
    const auto low = [&](int axis) { return static_cast<unsigned>(cell[axis]) % side; };
    return low(0) << 4U | low(2) << 2U | low(1);
  }
  static CellIndex offset_of(unsigned bit) {
    return {static_cast<int>(bit >> 4U), static_cast<int>(bit & 3U),
            static_cast<int>(bit >> 2U & 3U)};
  }
};

/// An octree with bricks for leaves. A cube that is all unknown or all free takes no room.
/// It is centred on the origin, and doubles whenever a cell falls outside.
class CellTree {
 public:
  enum class Exposure : std::uint8_t { none, some, all };

  /// Says which cells are seen to be empty.
  class Carver {
   public:
    virtual ~Carver() = default;
    /// Of the cube of `side` cells from `corner`. It may answer `some` when unsure.
    [[nodiscard]] virtual Exposure exposure(const CellIndex& corner, int side) const = 0;
    /// Which of the unknown and the doubted cells of the brick at `corner`.
    [[nodiscard]] virtual std::uint64_t empty_cells(const CellIndex& corner,
                                                    const Brick& brick) const = 0;
  };

  /// The brick that holds a cell. The reference lasts until the tree next changes.
  [[nodiscard]] const Brick& brick_at(const CellIndex& cell) const;
  Brick& brick_to_change(const CellIndex& cell);
  /// Every brick that is stored, in no order. Only `doubted` may be changed.
  [[nodiscard]] std::vector<Brick>& bricks() { return bricks_.items; }

  void grow_to_hold(const CellIndex& cell);
  /// Frees the unknown and doubted cells that the carver finds empty.
  void carve(const Carver& carver);
  [[nodiscard]] std::size_t bytes() const;

 private:
  /// A uniform cube, or else an index in the pool of nodes or, at the last level, of bricks.
  using Link = std::uint32_t;
  static constexpr Link all_unknown = 0;
  static constexpr Link all_free = 1;
  using Node = std::array<Link, 8>;

  /// Its first two items are the uniform ones, and never change.
  template <class Item>
  struct Pool {
    std::vector<Item> items;
    std::vector<Link> spare;

    /// Stores `item` at `link`, or at a new place if that is uniform.
    Link store(Link link, Item item);
    void release(Link link);
  };

  [[nodiscard]] bool holds(const CellIndex& cell) const;
  [[nodiscard]] unsigned child_of(const CellIndex& cell, int child_side) const;
  Link carve_node(const Carver& carver, Link link, const CellIndex& corner, int side);
  Link carve_brick(const Carver& carver, Link link, const CellIndex& corner, Exposure exposure);

  Pool<Node> nodes_{{Node{}, Node{1, 1, 1, 1, 1, 1, 1, 1}}, {}};
  Pool<Brick> bricks_{{Brick{}, Brick{.free = Brick::all}}, {}};
  Link root_ = all_unknown;
  int half_side_ = 2 * Brick::side;
};

}  // namespace umwelt
