#include "xr/tracking/room_anchor.hpp"

#include "core/tracking.hpp"

namespace umwelt {
namespace {

Transform upright(const Transform& head) {
  return {head.position, about_y(facing_of(head.rotation))};
}

bool within_a_frames_motion(const Transform& a, const Transform& b) {
  return (a.position - b.position).norm() < 0.05f &&
         a.rotation.angularDistance(b.rotation) < radians(5);
}

}  // namespace

bool RoomAnchor::follow(const Transform& head, double time_s) {
  const auto is_due = [&](const SpaceChange& change) { return change.time_s <= time_s; };
  Transform announced = scene_from_space_;
  for (const SpaceChange& change : pending_) {
    if (is_due(change) && change.old_from_new) announced = announced * *change.old_from_new;
  }
  const bool moved = std::erase_if(pending_, is_due) > 0;
  if (moved && last_head_) {
    scene_from_space_ = within_a_frames_motion(announced * head, *last_head_)
                            ? announced
                            : upright(*last_head_) * upright(head).inverse();
    scene_from_space_.rotation.normalize();
  }
  last_head_ = scene_from_space_ * head;
  return moved;
}

}  // namespace umwelt
