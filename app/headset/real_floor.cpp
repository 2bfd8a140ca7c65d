#include "app/headset/real_floor.hpp"

#include <utility>

namespace umwelt {

void RealFloor::start_at(const Vec3& origin) {
  const Transform back =
      Transform{origin - std::exchange(origin_, origin)} * std::exchange(moved_, {}).inverse();
  // Placing it would forget that a real room has been lost.
  if (back.position.isZero() && back.rotation.vec().isZero()) return;
  headset_.place(back * headset_.scene_from_space());
}

void RealFloor::move(const Transform& by) {
  const auto moved = [&](const Transform& frame) {
    return Transform{by * frame.position, (by.rotation * frame.rotation).normalized()};
  };
  moved_ = moved(moved_);
  headset_.place(moved(headset_.scene_from_space()));
}

void RealFloor::lift_to(float lift_m) { move({up() * (lift_m - this->lift_m())}); }

}  // namespace umwelt
