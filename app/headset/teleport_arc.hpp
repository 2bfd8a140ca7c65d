#pragma once
#include "app/headset/hand_ray.hpp"
#include "render/diagram/diagram.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

struct TeleportArc {
  std::vector<Vec3> points;
  bool can_land = false;  ///< At the last of them.
};

/// Flies along the ray and falls, until it meets something. One can land only on floor at the level
/// of `floor_y`, in sight of the `eyes`, with room to stand.
TeleportArc throw_arc(const HandRay& ray, const Vec3& eyes, float floor_y, const Snapshot& world);

void draw_arc(const TeleportArc& arc, Diagram& diagram);

}  // namespace umwelt
