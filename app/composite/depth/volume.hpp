#pragma once
#include <span>

#include "app/composite/depth/depth_view.hpp"
#include "core/mesh.hpp"

namespace umwelt {

/// What stood still above the floor, fused from depth views as a truncated signed distance (Curless
/// and Levoy 1996). Whatever was there less than half of the time is averaged away.
class Volume {
 public:
  explicit Volume(std::span<const DepthView> views);

  /// Whether the views mostly saw through this point and all round it.
  [[nodiscard]] bool is_mostly_empty(const Vec3& point) const;
  /// Closed: what no view saw is taken to be empty.
  [[nodiscard]] Mesh surface() const;
  [[nodiscard]] float voxel_m() const { return voxel_m_; }

 private:
  using Cell = Eigen::Vector3i;
  struct Voxel {
    float sum = 0;  ///< Of distances from -1, inside, to 1.
    float views = 0;
    float blanks = 0;  ///< Views with no reading that way, as when all behind it is out of range.

    [[nodiscard]] float distance() const { return views > blanks / 2 ? sum / views : 1; }
  };

  void fuse(const DepthView& view);
  [[nodiscard]] std::size_t index_of(const Cell& cell) const;
  [[nodiscard]] Vec3 centre_of(const Cell& cell) const {
    return first_ + cell.cast<float>() * voxel_m_;
  }
  /// Null outside.
  [[nodiscard]] const Voxel* find(const Cell& cell) const;

  Vec3 first_ = Vec3::Zero();  ///< The centre of the first voxel.
  Cell size_ = Cell::Zero();
  float voxel_m_ = 0.03f;
  std::vector<Voxel> voxels_;
};

}  // namespace umwelt
