#pragma once
#include <optional>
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
  [[nodiscard]] const Box& bounds() const { return nodes_.front().bounds; }

  [[nodiscard]] std::optional<SurfacePoint> nearest(const Vec3& point, float within_m) const;
  [[nodiscard]] std::optional<SurfacePoint> cast(const Vec3& origin, const Vec3& unit_direction,
                                                 float within_m) const;

 private:
  struct Node {
    Box bounds;
    std::uint32_t first = 0;  ///< A leaf's first triangle, or the first of two children.
    std::uint32_t count = 0;  ///< 0 unless a leaf.
  };

  void split(std::uint32_t node);
  /// Visits triangles nearest box first, while `bound(box)` is under `limit`, which may shrink.
  template <class Bound, class Visit>
  void search(const float& limit, Bound bound, Visit visit) const;

  Mesh mesh_;
  std::vector<Node> nodes_;
};

}  // namespace umwelt
