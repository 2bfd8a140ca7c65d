#pragma once
#include "perception/memory/octree.hpp"
#include "tests/perception/stage.hpp"

namespace umwelt::test {

/// A stage, and someone who remembers it.
struct Watcher : Stage {
  void glance(const Vec3& from, const Vec3& toward) {
    map.fuse(look(eye_at(from, toward)), transient);
  }

  /// The middles of the occupied cells in a region.
  [[nodiscard]] std::vector<Vec3> occupied_in(const Box& region) const {
    std::vector<Vec3> found;
    const Eigen::Vector3i low = (region.min() / map.cell_m()).array().floor().cast<int>();
    const Eigen::Vector3i high = (region.max() / map.cell_m()).array().floor().cast<int>();
    for (int x = low.x(); x <= high.x(); ++x) {
      for (int y = low.y(); y <= high.y(); ++y) {
        for (int z = low.z(); z <= high.z(); ++z) {
          const Vec3 middle = (Vec3(x, y, z) + Vec3::Constant(0.5f)) * map.cell_m();
          if (map.at(middle) == Occupancy::occupied) found.push_back(middle);
        }
      }
    }
    return found;
  }

  Octree map;
  std::vector<EntityId> transient;
};

inline Box round(const Vec3& middle, float reach_m) {
  return {Vec3(middle.array() - reach_m), Vec3(middle.array() + reach_m)};
}

}  // namespace umwelt::test
