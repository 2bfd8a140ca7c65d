#include "core/mesh.hpp"

namespace umwelt {

Box bounds_of(const Mesh& mesh) {
  Box bounds;
  for (const Triangle& triangle : mesh.triangles) {
    for (const std::uint32_t corner : triangle) bounds.extend(mesh.positions[corner]);
  }
  return bounds;
}

void append(Mesh& to, const Mesh& from) {
  const auto base = static_cast<std::uint32_t>(to.positions.size());
  to.positions.insert(to.positions.end(), from.positions.begin(), from.positions.end());
  for (const auto& [a, b, c] : from.triangles) {
    to.triangles.push_back({a + base, b + base, c + base});
  }
}

}  // namespace umwelt
