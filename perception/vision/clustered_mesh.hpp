#pragma once
#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "core/mesh.hpp"

namespace umwelt {

/// Boxes and triangles are kept this many side by side, one to a SIMD lane.
constexpr int batch_size = 8;
template <class T>
struct alignas(batch_size * sizeof(T)) Lanes : std::array<T, batch_size> {};

struct BoxBatch {
  std::array<Lanes<float>, 3> centre{};
  std::array<Lanes<float>, 3> half{};
  int count = 0;

  /// Widens the box past any rounding, so that culling by it never changes a pixel.
  void add(const Vec3& box_centre, const Vec3& box_half);
};

/// Spare lanes hold triangles of no size.
struct TriangleBatch {
  std::array<std::array<Lanes<float>, 3>, 3> corners;  ///< [corner][axis]
};

/// A mesh laid out for the rasteriser: a tree of boxes over small clusters of nearby triangles.
class ClusteredMesh {
 public:
  struct Child {
    std::uint32_t first = 0;    ///< A cluster's first batch, or else a node.
    std::uint32_t batches = 0;  ///< 0 unless a cluster.
  };
  struct Node {
    BoxBatch boxes;
    unsigned clusters = 0;  ///< A bit for each child that is one.
    std::array<Child, batch_size> children;
  };

  explicit ClusteredMesh(const Mesh& mesh);
  /// With a rough mesh, which stands in wherever its error is too small to see.
  ClusteredMesh(const Mesh& mesh, const Mesh& rough, float rough_error_m);

  /// Empty for a mesh without triangles.
  [[nodiscard]] const Box& bounds() const { return bounds_; }
  /// The rough mesh's if it is out by less than `tolerance_m`.
  [[nodiscard]] const Child& root(float tolerance_m) const {
    return rough_error_m_ < tolerance_m ? rough_root_ : root_;
  }
  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  [[nodiscard]] std::span<const TriangleBatch> batches() const { return batches_; }
  /// Whether it is closed and faces outward, so that from outside its front faces hide the rest.
  [[nodiscard]] bool solid() const { return solid_; }

 private:
  struct Face;
  Child add_mesh(const Mesh& mesh);
  Child add_cluster(const Mesh& mesh, std::span<const Face> faces);
  Child add_tree(const Mesh& mesh, std::span<Face> faces);

  Box bounds_;
  Child root_;
  Child rough_root_;
  float rough_error_m_ = std::numeric_limits<float>::infinity();
  std::vector<Node> nodes_;
  std::vector<TriangleBatch> batches_;
  bool solid_ = false;
};

}  // namespace umwelt
