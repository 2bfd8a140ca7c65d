#pragma once
#include <span>

#include "perception/percepts.hpp"
#include "perception/senses.hpp"
#include "perception/vision/patches.hpp"
#include "perception/vision/visible_world.hpp"

namespace umwelt {

/// The parts of a body that its own eyes are inside, and so do not see.
std::array<SurfaceId, 2> round_the_eyes(EntityId person);

/// From between the eyes, along -Z.
Transform line_of_sight(const Pose& pose);

/// Turns the world into one person's views, and the views into patches.
class Retina {
 public:
  Retina(const VisionParams& params, EntityId owner) : params_(params), owner_(owner) {}

  /// Draws the glance's views along the line of the pose's eyes.
  void expose(const Pose& pose, const DrawList& drawables, Glance& glance);
  void expose(const Pose& pose, const VisibleWorld& visible, Glance& glance) {
    expose(pose, visible.drawables(), glance);
  }
  /// By rising id, without the owner's own body. They last until the next call.
  std::span<const Patch> patches_of(const Glance& glance);

 private:
  VisionParams params_;
  EntityId owner_;
  std::vector<Patch> patches_;
};

}  // namespace umwelt
