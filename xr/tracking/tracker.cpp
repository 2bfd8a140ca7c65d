#include "xr/tracking/tracker.hpp"

namespace umwelt {

Input Tracker::track(const Readings& readings) {
  // Without the head there is no telling whether the space has moved under the hands.
  if (!readings.head) return {};
  Input input;
  input.recentred = anchor_.follow(*readings.head, readings.time_s);

  const Transform head = scene_from_space() * *readings.head;
  if (head_gate_.admits(head.position, readings.time_s)) input.tracking = {true, head};
  for (const Side side : sides) {
    TrackedHand hand = readers_[side].read(skeleton_, readings.hands[side]);
    hand.wrist = scene_from_space() * hand.wrist;
    if (hand.tracked && hand_gates_[side].admits(hand.wrist.position, readings.time_s)) {
      input.tracking.hands[side] = hand;
    }
  }
  return input;
}

}  // namespace umwelt
