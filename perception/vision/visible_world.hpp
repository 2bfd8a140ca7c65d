#pragma once
#include <map>
#include <optional>

#include "perception/vision/glass.hpp"
#include "perception/vision/member_shapes.hpp"
#include "perception/vision/rasteriser.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// The world as meshes for eyes to draw, shared by all of them. A person's pixels carry the joint
/// of the part that they show.
class VisibleWorld {
 public:
  /// Call before the eyes look, and not while they do.
  void update(const Snapshot& world);

  /// Without the members of crowds, unless they are full actors. Each eye adds those near it.
  [[nodiscard]] const DrawList& drawables() const { return drawables_; }
  /// Only if the world has a crowd.
  [[nodiscard]] const MemberShapes& member_shapes() const { return member_shapes_.value(); }

 private:
  /// People of one build share it, so that it stays in the cache.
  struct Figure {
    std::vector<BodyPart> parts;
    std::vector<std::pair<Joint, ClusteredMesh>> meshes;
  };

  /// A shape, and which of its model's parts are left out.
  using Form = std::pair<std::shared_ptr<const Shape>, Glazing>;

  [[nodiscard]] std::shared_ptr<const Figure> figure_of(const Skeleton& skeleton) const;

  std::map<Form, ClusteredMesh> things_;
  std::map<EntityId, std::shared_ptr<const Figure>> people_;
  std::optional<MemberShapes> member_shapes_;
  DrawList drawables_;
};

}  // namespace umwelt
