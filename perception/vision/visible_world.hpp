#pragma once
#include <map>

#include "perception/vision/glass.hpp"
#include "perception/vision/rasteriser.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// The world as meshes for eyes to draw, shared by all of them. A person's pixels carry the joint
/// of the part that they show.
class VisibleWorld {
 public:
  /// Call before the eyes look, and not while they do.
  void update(const Snapshot& world);

  [[nodiscard]] const DrawList& drawables() const { return drawables_; }

 private:
  using Parts = std::vector<std::pair<Joint, ClusteredMesh>>;

  /// A shape, and which of its model's parts are left out.
  using Form = std::pair<std::shared_ptr<const Shape>, Glazing>;

  std::map<Form, ClusteredMesh> things_;
  std::map<EntityId, Parts> people_;
  DrawList drawables_;
};

}  // namespace umwelt
