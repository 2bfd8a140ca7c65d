#pragma once
#include <vector>

#include "assets/model.hpp"

namespace umwelt {

/// Some of a list of triangles.
struct TriangleRun {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

/// Some of a part's surface, which is culled and coarsened as one.
struct MeshPatch {
  struct Level {
    TriangleRun triangles;
    float pixel_m = 0;  ///< It will do where a pixel is at least this wide.
  };

  std::vector<Level> levels;  ///< The finest first.
  Box bounds;                 ///< Empty if it is all of its part.
  bool is_closed = false;     ///< See ClosedPieces.

  /// The fewest that will do where a pixel is this wide.
  [[nodiscard]] TriangleRun triangles_for(float pixel_m) const {
    std::size_t level = levels.size() - 1;
    while (level > 0 && levels[level].pixel_m > pixel_m) --level;
    return levels[level].triangles;
  }
};

/// All levels index the part's own vertices, and keep their borders, so no crack opens.
struct Patchwork {
  std::vector<Triangle> triangles;
  std::vector<MeshPatch> patches;
  std::vector<Box> closed_bounds;  ///< Of each closed piece.
};

/// For a rigid part. A large one is cut up, so that only what is near is drawn in full.
Patchwork cut_into_patches(const ModelPart& part);
/// For one that changes shape.
Patchwork as_one_patch(const ModelPart& part);

}  // namespace umwelt
