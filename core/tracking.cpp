#include "core/tracking.hpp"

namespace umwelt {

Tracking mix(const Tracking& a, const Tracking& b, float t) {
  Tracking between = t < 0.5f ? a : b;
  if (t <= 0 || t >= 1) return between;
  if (a.head_tracked && b.head_tracked) between.head = mix(a.head, b.head, t);
  for (const Side side : sides) {
    const TrackedHand& from = a.hands[side];
    const TrackedHand& to = b.hands[side];
    if (!from.tracked || !to.tracked) continue;
    between.hands[side] = {true, mix(from.wrist, to.wrist, t), mix(from.shape, to.shape, t)};
  }
  return between;
}

Tracking transformed(const Transform& transform, Tracking tracking) {
  tracking.head = transform * tracking.head;
  for (TrackedHand& hand : tracking.hands) hand.wrist = transform * hand.wrist;
  return tracking;
}

float facing_of(const Quat& head) {
  const Vec3 ahead = head * forward();
  return yaw_of(ahead - head * up() * ahead.y());
}

}  // namespace umwelt
