#pragma once
#include <utility>
#include <vector>

#include "body/skeleton.hpp"
#include "core/mesh.hpp"

namespace umwelt {

/// The body as other eyes see it. It follows the skin to within a few centimetres.
std::vector<BodyPart> coarse_body(const Skeleton& skeleton);

/// The parts on one joint as triangles, in that joint's frame.
struct CoarseMesh {
  Mesh mesh;
  Mesh rough;  ///< For a distance.
  float rough_error_m = 0;
};
/// One for each joint that carries any part.
std::vector<std::pair<Joint, CoarseMesh>> coarse_meshes(const Skeleton& skeleton);

}  // namespace umwelt
