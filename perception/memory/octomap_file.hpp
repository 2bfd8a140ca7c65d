#pragma once
#include <string>

#include "perception/memory/octree.hpp"

namespace umwelt {

/// The bytes of an OctoMap binary tree (.bt) with the same free and occupied cells, in the world's
/// own frame. The format reaches 32,768 cells from the origin; what lies beyond is left out.
std::string octomap_file(const Octree& space);

}  // namespace umwelt
