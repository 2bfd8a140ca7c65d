#pragma once
#include <array>

#include "perception/memory/cell_tree.hpp"
#include "perception/memory/depth_pyramid.hpp"
#include "perception/memory/projector.hpp"

namespace umwelt {

/// Finds the cells that a view looks through, by projecting them into it: no ray is walked.
///
/// An unknown cell is empty if all four rays round its centre go deeper, so that a ray which skims
/// the ground frees nothing under it. For a doubted cell, any one of them is enough.
class ViewCarver final : public CellTree::Carver {
 public:
  /// What the SIMD code works from.
  struct Sight {
    Projector projector;
    DepthPyramid depths;
    float cell_m;
    float reach_m;
    Eigen::Vector4f side_spreads;  ///< How far a cube of half-side 1 reaches across each side.
    /// Of each cell of a brick from its first, after `to_image`.
    alignas(32) std::array<std::array<float, 64>, 3> brick_offsets;
  };

  ViewCarver(const View& view, float cell_m, float reach_m);

  [[nodiscard]] CellTree::Exposure exposure(const CellIndex& corner, int side) const override;
  [[nodiscard]] std::uint64_t empty_cells(const CellIndex& corner,
                                          const Brick& brick) const override;

 private:
  /// Of a cell, from the eye.
  [[nodiscard]] Vec3 centre_of(const CellIndex& cell) const;

  Sight sight_;
};

}  // namespace umwelt
