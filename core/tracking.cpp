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
  for (std::size_t spot = 0; spot < body_spot_count; ++spot) {
    const std::optional<Transform>& from = a.body[spot];
    const std::optional<Transform>& to = b.body[spot];
    if (from && to) between.body[spot] = mix(*from, *to, t);
  }
  return between;
}

Tracking transformed(const Transform& transform, Tracking tracking) {
  tracking.head = transform * tracking.head;
  for (TrackedHand& hand : tracking.hands) hand.wrist = transform * hand.wrist;
  for (std::optional<Transform>& spot : tracking.body) {
    if (spot) spot = transform * *spot;
  }
  return tracking;
}

float facing_of(const Quat& head) {
  const Vec3 ahead = head * forward();
  return yaw_of(ahead - head * up() * ahead.y());
}

}  // namespace umwelt
