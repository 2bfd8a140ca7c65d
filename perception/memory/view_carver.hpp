#pragma once
#include <algorithm>
#include <array>
#include <vector>

#include "perception/memory/cell_tree.hpp"
#include "perception/memory/projector.hpp"

namespace umwelt {

/// Finds the cells that a view looks through, by projecting them into it: no ray is walked.
///
/// An unknown cell is empty if all four rays round its centre go deeper, so that a ray which skims
/// the ground frees nothing under it. For a doubted cell, any one of them is enough.
class ViewCarver final : public CellTree::Carver {
 public:
  ViewCarver(const View& view, float cell_m, float reach_m);

  [[nodiscard]] CellTree::Exposure exposure(const CellIndex& corner, int side) const override;
  [[nodiscard]] std::uint64_t empty_cells(const CellIndex& corner,
                                          const Brick& brick) const override;

 private:
  struct DepthRange {
    float nearest_m;
    float farthest_m;

    /// The range that holds both.
    DepthRange operator|(const DepthRange& other) const {
      return {std::min(nearest_m, other.nearest_m), std::max(farthest_m, other.farthest_m)};
    }
  };
  /// A texel of level k holds the range of the 2^k + 1 pixels each way from 2^k times its place.
  struct Level {
    int width;
    int height;
    std::vector<DepthRange> texels;
  };

  static Level halved(const Level& finer);
  enum class Seen : std::uint8_t { none, some, all };
  [[nodiscard]] Seen seen(const CellIndex& corner, int side) const;
  /// Over at least these columns and rows.
  [[nodiscard]] DepthRange depths_in(const Vec2& low_px, const Vec2& high_px) const;
  [[nodiscard]] Vec3 centre_of(const CellIndex& cell) const;

  Projector projector_;
  float cell_m_;
  float reach_m_;
  std::vector<Level> pyramid_;
  Eigen::Matrix<float, 4, 3> sides_;                      ///< The frustum's inward normals.
  std::array<std::array<float, 64>, 3> brick_offsets_{};  ///< Of each cell, after `to_image`.
};

}  // namespace umwelt
