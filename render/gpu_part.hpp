#pragma once
#include <optional>

#include "render/gl/draw.hpp"
#include "render/patches.hpp"

namespace umwelt {

/// A ModelPart on the GPU.
struct GpuPart {
  /// Begun by `make_part_layout`. Parts that share one can be drawn in one call.
  const gl::VertexArray* layout = nullptr;
  GLint first_vertex = 0;
  GLuint first_triangle = 0;
  std::vector<MeshPatch> patches;
  std::vector<Box> closed_bounds;       ///< See ClosedPieces.
  std::optional<TriangleRun> forearms;  ///< An avatar's: all that its wearer sees of it.
  Box bounds;
  Material material;   ///< Without its image.
  GLuint texture = 0;  ///< The store's; 0 if there is none.

  [[nodiscard]] bool has_holes() const { return texture != 0 && material.alpha_cutoff > 0; }
};

/// It still needs its position, normal, colour and uv, at locations 0 to 3.
gl::VertexArray make_part_layout(const gl::Buffer& triangles);

}  // namespace umwelt
