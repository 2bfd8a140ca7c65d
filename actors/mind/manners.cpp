#include "actors/mind/manners.hpp"

namespace umwelt {

Vec3 face_of(const Track& person) {
  const auto head = person.joint_seen(Joint::head, person.sensed_at - ticks_per_second);
  return head ? *head * Vec3(0, 0.045f, -0.07f) : Vec3(person.position + up() * 1.55f);
}

Vec3 focus_of(const Track& track) {
  return track.kind == Kind::person ? face_of(track) : track.position;
}

Intent at_ease(const Me& me) {
  Intent intent;
  float nearest_m = 4;
  for (const auto& [id, track] : me.belief.tracks()) {
    const Vec3 local = me.belief.self().ground.inverse() * track.position;
    const bool in_sight = me.belief.now() - track.sensed_at < ticks_per_second &&
                          std::abs(yaw_of(local)) < radians(100);
    if (track.kind != Kind::person || !in_sight || local.norm() > nearest_m) continue;
    nearest_m = local.norm();
    intent = {.gaze = face_of(track), .warmth = 0.5f};
  }
  return intent;
}

}  // namespace umwelt
