#pragma once
#include <map>

#include "core/mesh.hpp"

namespace umwelt {

/// One triangle of a scan.
struct Facet {
  std::array<Vec3, 3> corners;

  Facet(const Mesh& mesh, const Triangle& triangle)
      : corners{mesh.positions[triangle[0]], mesh.positions[triangle[1]],
                mesh.positions[triangle[2]]} {}

  [[nodiscard]] Vec3 middle() const { return (corners[0] + corners[1] + corners[2]) / 3; }
  /// Along its normal, and as long as its area.
  [[nodiscard]] Vec3 area_m2() const {
    return (corners[1] - corners[0]).cross(corners[2] - corners[0]) / 2;
  }
  [[nodiscard]] float top_y() const {
    return std::max({corners[0].y(), corners[1].y(), corners[2].y()});
  }
  /// Either way up: a scan's windings cannot be trusted.
  [[nodiscard]] bool is_level() const { return std::abs(area_m2().y()) > 0.85f * area_m2().norm(); }

  /// Visits its corners, and points all over it about `apart_m` from each other.
  template <class Visit>
  void sample(float apart_m, const Visit& visit) const {
    const auto parts = [&](const Vec3& from, const Vec3& to) {
      return static_cast<int>((to - from).norm() / apart_m) + 1;
    };
    const auto share = [](int i, int count) {
      return static_cast<float>(i) / static_cast<float>(count);
    };
    const int rows = std::max(parts(corners[0], corners[1]), parts(corners[0], corners[2]));
    visit(corners[0]);
    for (int row = 1; row <= rows; ++row) {
      const Vec3 from = mix(corners[0], corners[1], share(row, rows));
      const Vec3 to = mix(corners[0], corners[2], share(row, rows));
      const int steps = parts(from, to);
      for (int step = 0; step <= steps; ++step) visit(mix(from, to, share(step, steps)));
    }
  }
};

/// How much level surface there is at each height.
class Levels {
 public:
  struct Level {
    float y = 0;
    float area_m2 = 0;
  };

  void add(const Facet& facet);
  /// The heights with the most surface within `spread_m` of them, lowest first.
  [[nodiscard]] std::vector<Level> peaks(float spread_m) const;

 private:
  std::map<long, float> area_m2_;  ///< By height in millimetres.
};

}  // namespace umwelt
