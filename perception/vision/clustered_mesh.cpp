#include "perception/vision/clustered_mesh.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

namespace umwelt {
namespace {

constexpr std::size_t cluster_size = 6 * ClusteredMesh::batch_size;

/// For each vertex, one that stands for all at the same position.
std::vector<std::uint32_t> weld(const std::vector<Vec3>& positions) {
  std::vector<std::uint32_t> order(positions.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::uint32_t i) {
    return std::tuple(positions[i].x(), positions[i].y(), positions[i].z());
  });
  std::vector<std::uint32_t> welded(positions.size());
  for (std::size_t i = 0; i < order.size(); ++i) {
    const bool repeats = i > 0 && positions[order[i]] == positions[order[i - 1]];
    welded[order[i]] = repeats ? welded[order[i - 1]] : order[i];
  }
  return welded;
}

/// Whether each edge is walked as often one way as the other.
bool is_closed(std::span<const Triangle> triangles) {
  std::vector<std::uint64_t> rising;
  std::vector<std::uint64_t> falling;
  for (const Triangle& triangle : triangles) {
    for (std::size_t corner = 0; corner < 3; ++corner) {
      const std::uint64_t from = triangle[corner];
      const std::uint64_t to = triangle[(corner + 1) % 3];
      (from < to ? rising : falling).push_back(std::min(from, to) << 32U | std::max(from, to));
    }
  }
  std::ranges::sort(rising);
  std::ranges::sort(falling);
  return rising == falling;
}

/// Whether each connected shell of a closed mesh has a positive volume.
bool faces_outward(const std::vector<Vec3>& positions, std::span<const Triangle> triangles) {
  std::vector<std::uint32_t> parent(positions.size());
  std::iota(parent.begin(), parent.end(), 0);
  const auto shell_of = [&](std::uint32_t vertex) {
    while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
    return vertex;
  };
  for (const auto& [a, b, c] : triangles) {
    const std::uint32_t shell = shell_of(a);
    parent[shell_of(b)] = shell;
    parent[shell_of(c)] = shell;
  }
  std::vector<double> volumes(positions.size());
  for (const auto& [a, b, c] : triangles) {
    const Vec3& apex = positions[shell_of(a)];
    volumes[shell_of(a)] +=
        (positions[a] - apex).dot((positions[b] - apex).cross(positions[c] - apex));
  }
  return std::ranges::all_of(volumes, [](double volume) { return volume >= 0; });
}

void put(ClusteredMesh::Batch& batch, std::size_t lane, const Mesh& mesh,
         const Triangle& triangle) {
  for (std::size_t corner = 0; corner < 3; ++corner) {
    for (int axis = 0; axis < 3; ++axis) {
      batch.corners[corner][axis][lane] = mesh.positions[triangle[corner]][axis];
    }
  }
}

}  // namespace

ClusteredMesh::ClusteredMesh(const Mesh& mesh) {
  const std::vector<std::uint32_t> welded = weld(mesh.positions);
  std::vector<Triangle> triangles;
  for (const Triangle& triangle : mesh.triangles) {
    const auto [a, b, c] = Triangle{welded[triangle[0]], welded[triangle[1]], welded[triangle[2]]};
    if (a != b && b != c && c != a) triangles.push_back({a, b, c});
  }
  if (triangles.empty()) return;
  solid_ = is_closed(triangles) && faces_outward(mesh.positions, triangles);
  nodes_.emplace_back();
  split(0, mesh, triangles);
}

void ClusteredMesh::split(std::uint32_t node, const Mesh& mesh, std::span<Triangle> triangles) {
  const auto corner_sum = [&](const Triangle& t) -> Vec3 {
    return mesh.positions[t[0]] + mesh.positions[t[1]] + mesh.positions[t[2]];
  };
  Box spread;
  for (const Triangle& triangle : triangles) {
    spread.extend(corner_sum(triangle));
    for (const std::uint32_t corner : triangle) nodes_[node].bounds.extend(mesh.positions[corner]);
  }

  const std::size_t batches = (triangles.size() + batch_size - 1) / batch_size;
  if (triangles.size() <= cluster_size) {
    nodes_[node].first = static_cast<std::uint32_t>(batches_.size());
    nodes_[node].batches = static_cast<std::uint32_t>(batches);
    const std::uint32_t any = triangles[0][0];
    for (std::size_t i = 0; i < batches * batch_size; ++i) {
      if (i % batch_size == 0) batches_.emplace_back();
      put(batches_.back(), i % batch_size, mesh,
          i < triangles.size() ? triangles[i] : Triangle{any, any, any});
    }
    return;
  }

  int axis = 0;
  spread.sizes().maxCoeff(&axis);
  const std::size_t half = batches / 2 * batch_size;  // So that only one batch has spare lanes.
  std::ranges::nth_element(triangles, triangles.begin() + static_cast<std::ptrdiff_t>(half), {},
                           [&](const Triangle& t) { return corner_sum(t)[axis]; });
  const auto children = static_cast<std::uint32_t>(nodes_.size());
  nodes_[node].first = children;
  nodes_.resize(children + 2);
  split(children, mesh, triangles.first(half));
  split(children + 1, mesh, triangles.subspan(half));
}

}  // namespace umwelt
