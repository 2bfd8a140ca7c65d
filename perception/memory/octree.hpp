#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/mesh.hpp"
#include "core/time.hpp"
#include "perception/memory/cell_tree.hpp"
#include "perception/memory/witnesses.hpp"
#include "perception/senses.hpp"
#include "perception/view.hpp"

namespace umwelt {

struct Glance;

enum class Occupancy : std::uint8_t { unknown, free, occupied };

/// What someone remembers of space. Cell k of an axis spans [k, k + 1) times `cell_m`.
/// A surface marks the cell just behind it, so a floor at y = 0 lies in cell -1.
/// An occupied cell is freed only once what filled it is proved to have moved (see Witnesses).
class Octree {
 public:
  /// A view tells it nothing about what is farther than this from the eye.
  static constexpr float reach_m = 10;
  /// How far into a surface its cell is looked for, so that one on a border has a definite side.
  static constexpr float nudge_m = 0.002f;
  /// For this long, what was bumped into stays although it is seen through.
  static constexpr float bump_lasts_s = 120;

  /// Bit i is the cell i above the lowest.
  struct Column {
    std::uint32_t occupied = 0;
    std::uint32_t free = 0;
  };

  /// `side` cells each way from `corner`, which is a multiple of it.
  struct Cube {
    CellIndex corner;
    int side = 1;
    EntityId label = EntityId::none;
  };

  explicit Octree(const MemoryParams& params = {}) : params_(params) {}

  [[nodiscard]] float cell_m() const { return params_.cell_m; }

  /// Sets the time of all that follows, and forgets what has gone unsensed for too long.
  void age_to(Tick now);
  /// Ages to the glance's tick and takes in its views. Pixels of the viewer and of the `transient`
  /// entities (sorted) free the space before them, but mark no obstacle. A glance that
  /// comes straight after one that was taken in, from the same place and the same way, has little
  /// to add and is passed over.
  void fuse(const Glance& glance, std::span<const EntityId> transient);
  void fuse(const View& view, std::span<const EntityId> transient);
  /// Marks a surface that is known without being seen. It goes if it is seen not to be there.
  void add_surface(const Mesh& mesh, const Transform& world_from_mesh, EntityId entity);
  /// The same for one that is known to let sight through, so that no look disproves it.
  void add_glass(const Mesh& mesh, const Transform& world_from_mesh, EntityId entity);
  /// Marks the cell of an obstacle that was bumped into. The entity may be none.
  void mark(const Vec3& point, EntityId entity);

  [[nodiscard]] CellIndex cell_of(const Vec3& point) const;
  [[nodiscard]] Occupancy at(const Vec3& point) const;
  /// What occupies the cell; none unless it is occupied.
  [[nodiscard]] EntityId label_at(const Vec3& point) const;
  /// The eight bricks, by octant, of the cube of 8 by 8 by 8 cells that holds this one.
  [[nodiscard]] std::array<const Brick*, 8> bricks_round(const CellIndex& cell) const {
    return cells_.bricks_round(cell);
  }
  /// The 32 cells from (x, lowest_y, z) upward.
  [[nodiscard]] Column column(int x, int z, int lowest_y) const;
  /// Each is one cell.
  [[nodiscard]] std::vector<Cube> occupied_cubes() const;
  /// Each is as large as it can be.
  [[nodiscard]] std::vector<Cube> free_cubes() const;
  [[nodiscard]] Box box_of(const Cube& cube) const;
  [[nodiscard]] std::size_t bytes() const;

 private:
  struct Look {
    Transform eye;
    Tick at;
  };
  struct Bump {
    CellIndex cell;
    Tick at;
  };

  [[nodiscard]] CellTree::Stamp stamp() const { return static_cast<CellTree::Stamp>(now_); }
  void mark_hits(const View& view, std::span<const EntityId> transient, float within_m);
  void keep_only(std::span<const CellTree::Leaf> kept);
  /// Forgets the oldest, and of those the farthest from `here`, until it is within its allowance.
  void make_room(const Vec3& here);

  MemoryParams params_;
  Tick now_ = 0;
  Tick swept_at_ = 0;
  std::optional<Look> last_look_;  ///< Unless it was passed over.
  CellTree cells_;
  Witnesses witnesses_;
  std::vector<Bump> bumps_;
};

}  // namespace umwelt
