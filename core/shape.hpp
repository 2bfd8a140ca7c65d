#pragma once
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/mesh.hpp"

namespace umwelt {

struct SurfacePoint {
  Vec3 position;
  Vec3 normal;  ///< Unit, toward the point or the ray's origin that asked.
  float distance_m;
};

/// A surface that can be asked what is near and what a ray meets. Both sides of a triangle count,
/// because scans are seldom watertight.
class Shape {
 public:
  explicit Shape(Mesh mesh);

  [[nodiscard]] const Mesh& mesh() const { return mesh_; }
  [[nodiscard]] const Box& bounds() const { return bounds_; }

  [[nodiscard]] std::optional<SurfacePoint> nearest(const Vec3& point, float within_m) const;
  [[nodiscard]] std::optional<SurfacePoint> cast(const Vec3& origin, const Vec3& unit_direction,
                                                 float within_m) const;

 private:
  struct Child {
    std::uint32_t first = 0;  ///< A leaf's first triangle, or else a node.
    std::uint32_t count = 0;  ///< 0 unless a leaf.
  };
  /// Four boxes side by side, to be tested at once. Spare ones are empty.
  struct Node {
    std::array<Eigen::Array4f, 3> low, high;
    std::array<Child, 4> children;
    int count = 0;
  };
  struct Face;

  Child add_tree(std::span<Face> faces, std::size_t first, int depth);
  /// Visits triangles nearest box first, while `bounds(node)` is under `limit`, which may shrink.
  template <class Bounds, class Visit>
  void search(const float& limit, Bounds bounds, Visit visit) const;

  Box bounds_;
  Child root_;
  Mesh mesh_;
  std::vector<Node> nodes_;
};

}  // namespace umwelt
