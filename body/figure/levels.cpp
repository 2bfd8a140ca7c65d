#include "body/figure/levels.hpp"

#include <meshoptimizer.h>

#include <map>

namespace umwelt::figure {
namespace {

/// Where the simplifier is told that the vertices are.
std::vector<Vec3> as_shown(const Clay& clay) {
  // The face is looked at most, so the simplifier is shown it enlarged.
  constexpr float face_emphasis = 3;
  // It knows nothing of colour, so it is shown that as relief, and keeps the edges of stripes.
  constexpr float relief_mm = 24;
  // Two sheets that meet must do so exactly, or it would open cracks between them.
  std::map<std::array<int, 3>, Vec3> seams;
  std::vector<Vec3> positions;
  positions.reserve(clay.vertices.size());
  for (const Vertex& v : clay.vertices) {
    if (v.anchor != Anchor::none) {
      positions.emplace_back(v.position * face_emphasis);
      continue;
    }
    const float relief = v.finish == Finish::hair ? 0 : relief_mm * std::sqrt(v.colour.mean());
    const Eigen::Vector3i cell = (v.position * 50).array().round().cast<int>();
    const Vec3 raised = v.position + v.normal * relief;
    positions.push_back(seams.try_emplace({cell.x(), cell.y(), cell.z()}, raised).first->second);
  }
  return positions;
}

}  // namespace

std::vector<Triangle> simplified(const Clay& clay, std::size_t count) {
  const std::vector<Vec3> positions = as_shown(clay);
  std::vector<Triangle> kept;
  std::vector<Index> indices;
  for (const Triangle& triangle : clay.triangles) {
    // Without its eyes, lashes and brows a face goes blank.
    const Finish finish = clay.vertices[triangle[0]].finish;
    if (finish == Finish::eye || finish == Finish::matte) {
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
