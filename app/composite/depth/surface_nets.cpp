#include "app/composite/depth/surface_nets.hpp"

#include <meshoptimizer.h>

#include <numeric>
#include <unordered_map>

namespace umwelt {
namespace {

using Cell = Eigen::Vector3i;
using Distance = std::function<float(const Cell&)>;

/// The mean of the points where the surface crosses a cube's edges.
Vec3 vertex_in(const Cell& cube, const Distance& distance) {
  Vec3 sum = Vec3::Zero();
  float crossings = 0;
  for (int edge = 0; edge < 24; ++edge) {
    const Cell from = corner_of(edge / 3);
    if (from[edge % 3] != 0) continue;
    const float near = distance(cube + from);
    const float far = distance(cube + from + Cell::Unit(edge % 3));
    if ((near < 0) == (far < 0)) continue;
    sum += from.cast<float>() + Vec3::Unit(edge % 3) * (near / (near - far));
    ++crossings;
  }
  return cube.cast<float>() + sum / crossings;
}

/// With only the positions that it uses.
Mesh part_of(const Mesh& whole, std::span<const Triangle> triangles) {
  Mesh part;
  std::unordered_map<std::uint32_t, std::uint32_t> renumbered;
  for (Triangle triangle : triangles) {
    for (std::uint32_t& corner : triangle) {
      const auto [entry, is_new] = renumbered.emplace(corner, part.positions.size());
      if (is_new) part.positions.push_back(whole.positions[corner]);
      corner = entry->second;
    }
    part.triangles.push_back(triangle);
  }
  return part;
}

Mesh simplified(const Mesh& mesh, float error_m) {
  std::vector<Triangle> fewer(mesh.triangles.size());
  fewer.resize(meshopt_simplify(fewer.front().data(), mesh.triangles.front().data(),
                                3 * mesh.triangles.size(), mesh.positions.front().data(),
                                mesh.positions.size(), sizeof(Vec3), 36,
                                error_m / bounds_of(mesh).sizes().maxCoeff(), 0, nullptr) /
               3);
  return part_of(mesh, fewer);
}

}  // namespace

Mesh surface_nets(const Cell& size, const Distance& distance) {
  Mesh mesh;
  const Cell padded = size + Cell::Ones();
  std::unordered_map<int, std::uint32_t> vertices;
  const auto vertex_of = [&](const Cell& cube) {
    const int key = cube.x() + padded.x() * (cube.y() + padded.y() * cube.z());
    const auto [entry, is_new] = vertices.emplace(key, mesh.positions.size());
    if (is_new) mesh.positions.push_back(vertex_in(cube, distance));
    return entry->second;
  };
  for (int i = 0; i < padded.prod(); ++i) {
    const Cell point =
        Cell(i % padded.x(), i / padded.x() % padded.y(), i / padded.x() / padded.y()) -
        Cell::Ones();
    const bool inside = distance(point) < 0;
    for (int axis = 0; axis < 3; ++axis) {
      if (inside == (distance(point + Cell::Unit(axis)) < 0)) continue;
      // A face joins the four cubes round each edge that the surface crosses.
      const Cell u = Cell::Unit((axis + (inside ? 1 : 2)) % 3);
      const Cell v = Cell::Unit((axis + (inside ? 2 : 1)) % 3);
      const std::array face{vertex_of(point - u - v), vertex_of(point - v), vertex_of(point),
                            vertex_of(point - u)};
      mesh.triangles.push_back({face[0], face[1], face[2]});
      mesh.triangles.push_back({face[0], face[2], face[3]});
    }
  }
  return mesh;
}

std::vector<Mesh> simplified_parts(const Mesh& mesh, float least_m, float error_m) {
  std::vector<std::uint32_t> joined(mesh.positions.size());
  std::iota(joined.begin(), joined.end(), 0);
  const auto root_of = [&](std::uint32_t vertex) {
    while (joined[vertex] != vertex) vertex = joined[vertex] = joined[joined[vertex]];
    return vertex;
  };
  for (const auto& [a, b, c] : mesh.triangles) {
    for (const std::uint32_t other : {b, c}) {
      const std::uint32_t root = root_of(a);
      joined[root_of(other)] = root;
    }
  }
  std::map<std::uint32_t, std::vector<Triangle>> groups;
  for (const Triangle& triangle : mesh.triangles) groups[root_of(triangle[0])].push_back(triangle);

  std::vector<Mesh> parts;
  for (const auto& [root, triangles] : groups) {
    Mesh part = part_of(mesh, triangles);
    if (bounds_of(part).sizes().maxCoeff() >= least_m) parts.push_back(std::move(part));
  }
  std::ranges::stable_sort(parts, std::greater{},
                           [](const Mesh& part) { return part.triangles.size(); });
  for (Mesh& part : parts) part = simplified(part, error_m);
  return parts;
}

}  // namespace umwelt
