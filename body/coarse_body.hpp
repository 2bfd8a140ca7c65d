#pragma once
#include <utility>
#include <vector>

#include "body/skeleton.hpp"
#include "core/mesh.hpp"

namespace umwelt {

/// The body as other eyes see it. It follows the skin to within a few centimetres.
std::vector<BodyPart> coarse_body(const Skeleton& skeleton);
/// The same as triangles: one mesh for each joint that carries any part, in that joint's frame.
std::vector<std::pair<Joint, Mesh>> coarse_meshes(const Skeleton& skeleton);

}  // namespace umwelt
