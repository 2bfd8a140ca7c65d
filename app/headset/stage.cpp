#include "app/headset/stage.hpp"

#include "assets/rooms/outline.hpp"

namespace umwelt {

Vec3 stage_origin(const Scene& scene) {
  Vec3 user_at = scene.user ? scene.user->ground.position : Vec3(Vec3::Zero());
  if (!scene.room) return user_at;
  const RealRoom& room = *scene.room;
  // A room with marks was measured on the stage, and no shift could leave it on the real one.
  if (!room.marks.empty()) return Vec3::Zero();
  const bool holds_origin = room.outline.empty()
                                ? bounds_of(room).contains(Vec3(up() * (room.floor_y + 1)))
                                : encloses(room.outline, Vec2::Zero());
  if (scene.user && (scene.user->has_at || !holds_origin)) return user_at;
  return up() * room.floor_y;
}

}  // namespace umwelt
