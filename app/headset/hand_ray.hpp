#pragma once
#include "core/tracking.hpp"
#include "xr/headset.hpp"

namespace umwelt {

struct HandRay {
  Vec3 from;
  Vec3 way;  ///< Unit.
};

/// About where it is, by the head alone.
inline Vec3 shoulder_under(const Transform& head, Side side) {
  return head.position +
         about_y(facing_of(head.rotation)) * Vec3(sign(side) * 0.14f, -0.15f, 0.06f);
}

/// A controller's aim. For a bare hand, the line from the shoulder through the knuckles, which is
/// far steadier than a finger, and which a pinch does not move.
inline std::optional<HandRay> ray_of(const HeadsetFrame& frame, Side side) {
  const std::optional<Pointer>& pointer = frame.pointers[side];
  if (!pointer) return std::nullopt;
  if (pointer->aim) return HandRay{pointer->tip, *pointer->aim};
  const Tracking& tracking = frame.input.tracking;
  const Vec3 knuckles = tracking.hands[side].wrist * Vec3(forward() * 0.09f);
  return HandRay{knuckles, (knuckles - shoulder_under(tracking.head, side)).normalized()};
}

}  // namespace umwelt
