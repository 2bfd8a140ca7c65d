#include "xr/tracking/room_anchor.hpp"

#include "core/tracking.hpp"

namespace umwelt {
namespace {

/// A head that has not been seen for this long may have gone anywhere.
constexpr double longest_gap_s = 2;

Transform upright(const Transform& head) {
  return {head.position, about_y(facing_of(head.rotation))};
}

bool could_have_moved(const Transform& from, const Transform& to, float within_s) {
  constexpr float walking_mps = 1;
  constexpr float turning_rad_per_s = radians(90);
  return (from.position - to.position).norm() < 0.04f + walking_mps * within_s &&
         from.rotation.angularDistance(to.rotation) < radians(4) + turning_rad_per_s * within_s;
}

}  // namespace

bool RoomAnchor::follow(const Transform& head, double time_s) {
  const auto is_due = [&](const SpaceChange& change) { return change.time_s <= time_s; };
  Transform announced = scene_from_space_;
  bool is_measured = true;
  for (const SpaceChange& change : pending_) {
    if (!is_due(change) || !change.is_ours) continue;
    is_measured = is_measured && change.old_from_new;
    announced = announced * change.old_from_new.value_or(Transform{});
  }
  const bool moved = std::erase_if(pending_, is_due) > 0;
  if (moved && last_) {
    const double gap_s = time_s - last_->time_s;
    const bool has_witness = gap_s < longest_gap_s;
    const bool believed = has_witness
                              ? could_have_moved(last_->head, announced * head,
                                                 is_measured ? static_cast<float>(gap_s) : 0)
                              : is_measured;
    scene_from_space_ = believed ? announced : upright(last_->head) * upright(head).inverse();
    scene_from_space_.rotation.normalize();
    is_lost_ = is_lost_ || (!has_witness && !believed);
  }
  last_ = {scene_from_space_ * head, time_s};
  return moved;
}

void RoomAnchor::place(const Transform& scene_from_space) {
  if (last_) last_->head = scene_from_space * scene_from_space_.inverse() * last_->head;
  scene_from_space_ = scene_from_space;
  is_lost_ = false;
}

}  // namespace umwelt
