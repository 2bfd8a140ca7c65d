#include "perception/vision/clustered_mesh.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <tuple>
#include <utility>

namespace umwelt {
namespace {

constexpr std::size_t cluster_size = std::size_t{2} * batch_size;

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

template <class Faces>
Box bounds_over(const Faces& faces) {
  Box bounds;
  for (const auto& face : faces) bounds.extend(face.bounds);
  return bounds;
}

/// Puts first the `count` faces that are lowest along an axis or, for way 3, the smallest.
template <class Face>
void part_by(int way, std::span<Face> faces, std::size_t count) {
  std::ranges::nth_element(faces, faces.begin() + static_cast<std::ptrdiff_t>(count), {},
                           [&](const Face& face) {
                             const Box& box = face.bounds;
                             return way < 3 ? box.min()[way] + box.max()[way] : box.sizes().sum();
                           });
}

/// The way that leaves boxes of the least area, judged by a sample. Parting by size keeps a wall
/// from swelling the box of its ornaments.
template <class Face>
int best_way(std::span<const Face> faces, std::size_t count) {
  const std::size_t stride = faces.size() / 128 + 1;
  std::vector<Face> sample;
  for (std::size_t i = 0; i < faces.size(); i += stride) sample.push_back(faces[i]);
  const auto area = [](std::span<const Face> some) {
    const Vec3 size = bounds_over(some).sizes();
    return size.dot(Vec3(size.y(), size.z(), size.x()));
  };
  const std::span<Face> all = sample;
  std::pair best(std::numeric_limits<float>::infinity(), 0);
  for (int way = 0; way < 4; ++way) {
    part_by(way, all, count / stride);
    best =
        std::min(best, {area(all.first(count / stride)) + area(all.subspan(count / stride)), way});
  }
  return best.second;
}

/// Splits faces into groups of nearby ones, of which all but the last hold `most`.
template <class Face>
void group(std::span<Face> faces, std::size_t most, std::vector<std::span<Face>>& groups) {
  if (faces.size() <= most) return groups.push_back(faces);
  const std::size_t half = (faces.size() + most - 1) / most / 2 * most;
  part_by(best_way<Face>(faces, half), faces, half);
  group(faces.first(half), most, groups);
  group(faces.subspan(half), most, groups);
}

}  // namespace

void BoxBatch::add(const Vec3& box_centre, const Vec3& box_half) {
  const float slack = (box_centre.cwiseAbs() + box_half).sum() * 2e-6f;
  for (int axis = 0; axis < 3; ++axis) {
    centre[axis][count] = box_centre[axis];
    half[axis][count] = box_half[axis] + slack;
  }
  ++count;
}

struct ClusteredMesh::Face {
  Triangle corners;
  Box bounds;
};

ClusteredMesh::ClusteredMesh(const Mesh& mesh) { root_ = add_mesh(mesh); }

ClusteredMesh::ClusteredMesh(const Mesh& mesh, const Mesh& rough, float rough_error_m)
    : ClusteredMesh(mesh) {
  rough_root_ = add_mesh(rough);
  rough_error_m_ = rough_error_m;
}

ClusteredMesh::Child ClusteredMesh::add_mesh(const Mesh& mesh) {
  const std::vector<std::uint32_t> welded = weld(mesh.positions);
  std::vector<Triangle> triangles;
  std::vector<Face> faces;
  for (const Triangle& triangle : mesh.triangles) {
    const auto [a, b, c] = Triangle{welded[triangle[0]], welded[triangle[1]], welded[triangle[2]]};
    if (a == b || b == c || c == a) continue;
    triangles.push_back({a, b, c});
    faces.push_back(
        {{a, b, c}, Box(mesh.positions[a]).extend(mesh.positions[b]).extend(mesh.positions[c])});
  }
  if (faces.empty()) return {};
  solid_ = (solid_ || bounds_.isEmpty()) && is_closed(triangles) &&
           faces_outward(mesh.positions, triangles);
  bounds_.extend(bounds_over(faces));
  return add_tree(mesh, faces);
}

ClusteredMesh::Child ClusteredMesh::add_cluster(const Mesh& mesh, std::span<const Face> faces) {
  const Child cluster{static_cast<std::uint32_t>(batches_.size()),
                      static_cast<std::uint32_t>((faces.size() + batch_size - 1) / batch_size)};
  batches_.resize(cluster.first + cluster.batches);
  const std::uint32_t any = faces[0].corners[0];
  for (std::size_t i = 0; i < cluster.batches * std::size_t{batch_size}; ++i) {
    const Triangle triangle = i < faces.size() ? faces[i].corners : Triangle{any, any, any};
    TriangleBatch& batch = batches_[cluster.first + i / batch_size];
    for (std::size_t corner = 0; corner < 3; ++corner) {
      for (int axis = 0; axis < 3; ++axis) {
        batch.corners[corner][axis][i % batch_size] = mesh.positions[triangle[corner]][axis];
      }
    }
  }
  return cluster;
}

ClusteredMesh::Child ClusteredMesh::add_tree(const Mesh& mesh, std::span<Face> faces) {
  if (faces.size() <= cluster_size) return add_cluster(mesh, faces);
  std::size_t child_size = cluster_size;
  while (child_size * batch_size < faces.size()) child_size *= batch_size;
  std::vector<std::span<Face>> groups;
  group(faces, child_size, groups);

  Node node;
  for (const std::span<Face> within : groups) {
    const Box bounds = bounds_over(within);
    node.children[node.boxes.count] = add_tree(mesh, within);
    if (within.size() <= cluster_size)
      node.clusters |= 1U << static_cast<unsigned>(node.boxes.count);
    node.boxes.add(bounds.center(), bounds.sizes() / 2);
  }
  nodes_.push_back(node);
  return {static_cast<std::uint32_t>(nodes_.size() - 1), 0};
}

}  // namespace umwelt
