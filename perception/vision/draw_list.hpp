#pragma once
#include <span>
#include <vector>

#include "core/ids.hpp"
#include "perception/vision/clustered_mesh.hpp"

namespace umwelt {

struct Drawable {
  const ClusteredMesh* mesh = nullptr;
  Transform world_from_mesh;
  SurfaceId id = 0;
};

/// Meshes in their places, with all worked out about them that is the same for every eye.
class DrawList {
 public:
  struct Item {
    const ClusteredMesh* mesh;
    Eigen::Matrix3f rotation;
    Vec3 position;
    SurfaceId id;
  };

  void clear();
  void add(const Drawable& drawable);

  [[nodiscard]] std::span<const Item> items() const { return items_; }
  /// In the world's frame, in the order of the items.
  [[nodiscard]] std::span<const BoxBatch> bounds() const { return bounds_; }
  /// Round each full batch of those.
  [[nodiscard]] std::span<const BoxBatch> outer_bounds() const { return outer_bounds_; }

 private:
  std::vector<Item> items_;
  std::vector<BoxBatch> bounds_;
  std::vector<BoxBatch> outer_bounds_;
};

}  // namespace umwelt
