#pragma once
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "core/mesh.hpp"
#include "perception/memory/cell_tree.hpp"
#include "perception/memory/witnesses.hpp"
#include "perception/view.hpp"

namespace umwelt {

enum class Occupancy : std::uint8_t { unknown, free, occupied };

/// What someone remembers of space. Cell k of an axis spans [k, k + 1) times `cell_m`.
/// A surface marks the cell just behind it, so a floor at y = 0 lies in cell -1.
/// An occupied cell is freed only once what filled it is proved to have moved (see Witnesses).
class Octree {
 public:
  /// A view tells it nothing about what is farther than this from the eye.
  static constexpr float reach_m = 10;

  /// Bit i is the cell i above the lowest.
  struct Column {
    std::uint32_t occupied = 0;
    std::uint32_t free = 0;
  };

  explicit Octree(float cell_m = 0.1f);

  [[nodiscard]] float cell_m() const { return cell_m_; }

  /// Takes in a view. Pixels of the `transient` entities (sorted) free the space before them,
  /// but mark no obstacle.
  void fuse(const View& view, std::span<const EntityId> transient);
  /// Marks a surface that is known without being seen.
  void add_surface(const Mesh& mesh, const Transform& world_from_mesh, EntityId entity);

  [[nodiscard]] Occupancy at(const Vec3& point) const;
  /// What occupies the cell; none unless it is occupied.
  [[nodiscard]] EntityId label_at(const Vec3& point) const;
  /// The 32 cells from (x, lowest_y, z) upward.
  [[nodiscard]] Column column(int x, int z, int lowest_y) const;
  [[nodiscard]] std::size_t bytes() const;

 private:
  [[nodiscard]] CellIndex cell_of(const Vec3& point) const;
  std::uint16_t label_of(EntityId entity);
  void doubt(EntityId entity);
  void mark_hits(const View& view, std::span<const EntityId> transient);

  float cell_m_;
  CellTree cells_;
  Witnesses witnesses_;
  std::vector<EntityId> entities_{EntityId::none};  ///< By label.
  std::map<EntityId, std::uint16_t> labels_;
};

}  // namespace umwelt
