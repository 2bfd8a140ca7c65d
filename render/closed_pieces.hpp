#pragma once
#include <vector>

#include "core/mesh.hpp"

namespace umwelt {

/// A mesh's triangles, sorted by whether their backs can be seen. The backs of a piece that is
/// watertight and wound outward show only from inside it, so need not be drawn from anywhere else.
struct ClosedPieces {
  std::vector<Triangle> closed;
  std::vector<Box> bounds;  ///< Of each closed piece.
  std::vector<Triangle> open;
};

/// Vertices in one place count as one. A very large mesh is taken for open without looking.
ClosedPieces find_closed_pieces(const Mesh& mesh);

}  // namespace umwelt
