#pragma once
#include <array>
#include <optional>

#include "core/geometry.hpp"
#include "core/hand_shape.hpp"

namespace umwelt {

struct TrackedHand {
  bool tracked =
      false;  ///< If not, the rest is junk: the hand stays as it was, and keeps its hold.
  /// As OpenXR's wrist joint: -Z toward the knuckles, +Y out of the back of the hand.
  Transform wrist;
  HandShape shape{};
};

/// Where the user is, in the scene's frame. Headset, mouse, file and stand-in all give this.
struct Tracking {
  bool head_tracked = false;
  Transform head;  ///< Between the eyes, looking along -Z.
  std::array<TrackedHand, 2> hands;
};

/// All that reaches a simulation from outside in one tick.
struct Input {
  Tracking tracking;
  /// The tracking's frame moved, so the step from the last tick is no motion of the user's.
  bool recentred = false;
  /// How loud the user is, as a level at one metre; 0 if silent, or if nothing is listening.
  float microphone_db = 0;
};

}  // namespace umwelt
