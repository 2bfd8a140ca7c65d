#pragma once
#include <vector>

#include "core/mesh.hpp"

namespace umwelt {

/// Cuts a surface into up to 32 pieces that are each nearly convex, and gives the corners of each.
/// Their hulls together follow its hollows. Something convex stays in one piece.
std::vector<std::vector<Vec3>> convex_pieces(const Mesh& mesh);

}  // namespace umwelt
