#include "app/headset/worn_pen.hpp"

#include "app/headset/hand_ray.hpp"

namespace umwelt {

void WornPen::heed(const HeadsetFrame& frame, float floor_y, bool is_held_off) {
  constexpr float let_go_below = 0.4f;
  for (const Side side : sides) {
    if (!clickers_[side].clicks(frame.pointers[side]) || is_down_) continue;
    hand_ = side;
    is_down_ = true;
  }
  const std::optional<Pointer>& pointer = frame.pointers[hand_];
  if (!is_out_ || is_held_off || !pointer) {
    is_down_ = false;
    return pen_.follow(std::nullopt, false, floor_y);
  }
  is_down_ = is_down_ && pointer->press > let_go_below;
  // A line from the shoulder is far steadier than a finger or a controller, and a pinch spares it.
  const Vec3 shoulder = shoulder_under(frame.input.tracking.head, hand_);
  pen_.follow(GroundPen::Ray{pointer->tip, pointer->tip - shoulder}, is_down_, floor_y);
}

}  // namespace umwelt
