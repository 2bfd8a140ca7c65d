#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "core/ids.hpp"

namespace umwelt {

using CellIndex = Eigen::Vector3i;

/// A cube of 4 by 4 by 4 cells, with a bit for each. A cell in neither set is unknown.
struct Brick {
  static constexpr int side = 4;
  static constexpr std::uint64_t all = ~std::uint64_t{0};

  std::uint64_t free = 0;
  std::uint64_t occupied = 0;
  std::uint64_t doubted = 0;  ///< Occupied, by something that is known to have moved since.
  std::uint32_t tenants = 0;  ///< The head of the tree's list of what occupies it.

  /// Which bit is a cell's. A column's four lie together, from the lowest up.
  static unsigned bit_of(const CellIndex& cell) {
    const auto low = [&](int axis) { return static_cast<unsigned>(cell[axis]) % side; };
    return low(0) << 4U | low(2) << 2U | low(1);
  }
  static std::uint64_t mask_of(const CellIndex& cell) { return std::uint64_t{1} << bit_of(cell); }
  static CellIndex offset_of(unsigned bit) {
    return {static_cast<int>(bit >> 4U), static_cast<int>(bit & 3U),
            static_cast<int>(bit >> 2U & 3U)};
  }
};

/// An octree with bricks for leaves. A cube that is all unknown or all free takes no room.
/// It is centred on the origin, and doubles whenever a cell falls outside.
class CellTree {
 public:
  /// When a cube was last sensed, in ticks.
  using Stamp = std::uint32_t;
  /// A uniform cube, or else an index in the pool of nodes or, at the last level, of bricks.
  using Link = std::uint32_t;

  static constexpr Stamp review_period = 36;

  /// A brick, or a larger cube that is all free.
  struct Leaf {
    CellIndex corner;
    int side;
    Stamp sensed_at;
    Link brick;
  };

  /// A bit for each octant of a cube: x counts 1, y 2 and z 4.
  struct Exposure {
    unsigned some = 0;  ///< Some of its cells may be seen.
    unsigned all = 0;   ///< All are seen through.
  };

  /// Says which cells are seen to be empty.
  class Carver {
   public:
    virtual ~Carver() = default;
    /// Of the cube of `side` cells from `corner`.
    [[nodiscard]] virtual Exposure exposure(const CellIndex& corner, int side) const = 0;
    /// Which of the unknown and the doubted cells of the brick at `corner`.
    [[nodiscard]] virtual std::uint64_t empty_cells(const CellIndex& corner,
                                                    const Brick& brick) const = 0;
  };

  static CellIndex octant(unsigned index) {
    return Eigen::Vector3<unsigned>(index & 1U, index >> 1U & 1U, index >> 2U).cast<int>();
  }

  /// A reference to a brick lasts until the tree next changes.
  [[nodiscard]] const Brick& brick(Link link) const { return bricks_.items[link]; }
  [[nodiscard]] const Brick& brick_at(const CellIndex& cell) const;
  [[nodiscard]] std::array<const Brick*, 8> bricks_round(const CellIndex& cell) const;
  /// What is in an occupied cell of the brick.
  [[nodiscard]] EntityId tenant_of(const Brick& brick, std::uint64_t cell) const;
  [[nodiscard]] std::vector<Leaf> leaves() const;
  [[nodiscard]] std::size_t bytes() const;

  /// The brick that holds a cell, stored so that it can be changed. The link lasts until the next
  /// `carve` or `keep_only`.
  Link open_brick(const CellIndex& cell, Stamp now);
  /// A cell that two things share stays with the first, until that is doubted.
  void occupy(Link link, std::uint64_t cells, EntityId entity);
  void doubt(Link link, std::uint64_t cells);
  void doubt(EntityId entity);

  void grow_to_hold(const CellIndex& cell);
  /// Frees the unknown and doubted cells that the carver finds empty. A cube of eight bricks that
  /// comes into view is gone through at once, and then once in each `review_period`, since most of
  /// what stays unknown in it is inside or behind something.
  void carve(const Carver& carver, Stamp now);
  /// All other leaves become unknown, and their memory is given back.
  void keep_only(std::span<const Leaf> kept);

 private:
  static constexpr Link all_unknown = 0;
  static constexpr Link all_free = 1;

  struct Node {
    std::array<Link, 8> children{};
    std::array<Stamp, 8> sensed_at{};
  };

  /// The cells of a brick that one entity occupies.
  struct Tenant {
    std::uint64_t cells = 0;
    EntityId entity = EntityId::none;
    Link next = 0;
  };

  /// Its first two items are the uniform ones, and never change.
  template <class Item>
  struct Pool {
    std::vector<Item> items;
    std::vector<Link> spare;

    Link add(Item item);
    void release(Link link);
    [[nodiscard]] std::size_t bytes() const;
  };

  [[nodiscard]] bool holds(const CellIndex& cell) const;
  [[nodiscard]] unsigned child_of(const CellIndex& cell, int child_side) const;
  void add_leaves(Link link, const CellIndex& corner, int side, std::vector<Leaf>& out) const;

  /// A node of its own for a uniform cube.
  Link split(Link uniform, Stamp sensed_at);
  /// The link to the cube of `side` cells round a cell. It lasts until a node is next added.
  Link& link_to(const CellIndex& cell, int side, Stamp now);
  void evict(Brick& brick, std::uint64_t cells);
  /// These return the cube's new link.
  Link carve_node(const Carver& carver, Link link, const CellIndex& corner, int side, Stamp now);
  Link free_cells(Link link, std::uint64_t cells);

  Pool<Node> nodes_{{Node{}, Node{{1, 1, 1, 1, 1, 1, 1, 1}}, Node{}}, {}};
  Pool<Brick> bricks_{{Brick{}, Brick{.free = Brick::all}}, {}};
  Pool<Tenant> tenants_{{Tenant{}, Tenant{}}, {}};
  static constexpr Link root = 2;
  int half_side_ = 2 * Brick::side;
};

}  // namespace umwelt
