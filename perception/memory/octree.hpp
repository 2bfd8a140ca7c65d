#pragma once
#include <cstdint>
#include <span>

#include "core/mesh.hpp"
#include "perception/view.hpp"

namespace umwelt {

enum class Occupancy : std::uint8_t { unknown, free, occupied };

/// What someone remembers of space. Cell k of an axis spans [k, k + 1) times `cell_m`.
/// A surface marks the cell just behind it, so a floor at y = 0 lies in cell -1.
class Octree {
 public:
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
  float cell_m_;
};

}  // namespace umwelt
