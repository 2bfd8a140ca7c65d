#include "body/figure/levels.hpp"

#include <meshoptimizer.h>

namespace umwelt::figure {

std::vector<Triangle> simplified(const Clay& clay, std::size_t count) {
  // The face is looked at most, so the simplifier is shown it enlarged.
  constexpr float face_emphasis = 3;
  std::vector<Vec3> positions;
  positions.reserve(clay.vertices.size());
  for (const Vertex& v : clay.vertices) {
    positions.emplace_back(v.position * (v.anchor == Anchor::none ? 1 : face_emphasis));
  }
  std::vector<Triangle> kept;
  std::vector<Index> indices;
  for (const Triangle& triangle : clay.triangles) {
    if (clay.vertices[triangle[0]].finish == Finish::eye) {
      kept.push_back(triangle);
    } else {
      indices.insert(indices.end(), triangle.begin(), triangle.end());
    }
  }
  std::vector<Index> fewer(indices.size());
  fewer.resize(meshopt_simplify(fewer.data(), indices.data(), indices.size(), positions[0].data(),
                                positions.size(), sizeof(Vec3), 3 * (count - kept.size()), 1));
  for (std::size_t i = 0; i < fewer.size(); i += 3) {
    kept.push_back({fewer[i], fewer[i + 1], fewer[i + 2]});
  }
  return kept;
}

}  // namespace umwelt::figure
