#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/mesh.hpp"

namespace umwelt {

/// A mesh laid out for the rasteriser: a tree of boxes over small clusters of nearby triangles.
class ClusteredMesh {
 public:
  static constexpr std::size_t batch_size = 8;

  /// Triangles side by side, one to a SIMD lane. Spare lanes hold triangles of no area.
  struct Batch {
    using Lanes = std::array<float, batch_size>;
    alignas(sizeof(Lanes)) std::array<std::array<Lanes, 3>, 3> corners;  ///< [corner][axis]
  };

  struct Node {
    Box bounds;
    std::uint32_t first = 0;    ///< A cluster's first batch, or the first of two children.
    std::uint32_t batches = 0;  ///< 0 unless a cluster.
  };

  explicit ClusteredMesh(const Mesh& mesh);

  /// The root comes first. Empty for a mesh without triangles.
  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  [[nodiscard]] std::span<const Batch> batches() const { return batches_; }
  /// Whether it is closed and faces outward, so that from outside its front faces hide the rest.
  [[nodiscard]] bool solid() const { return solid_; }

 private:
  void split(std::uint32_t node, const Mesh& mesh, std::span<Triangle> triangles);

  std::vector<Node> nodes_;
  std::vector<Batch> batches_;
  bool solid_ = false;
};

}  // namespace umwelt
