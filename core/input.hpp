#pragma once
#include <array>
#include <memory>
#include <optional>
#include <string>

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

/// The joints that a body tracker may add to head and hands.
enum BodySpot : std::uint8_t {
  hips_spot,
  chest_spot,
  left_elbow_spot,
  right_elbow_spot,
  left_knee_spot,
  right_knee_spot,
  left_foot_spot,
  right_foot_spot,
  body_spot_count
};

/// Where the user is, in the scene's frame. Headset, mouse, file and stand-in all give this.
struct Tracking {
  bool head_tracked = false;
  Transform head;  ///< Between the eyes, looking along -Z.
  std::array<TrackedHand, 2> hands;
  /// Each is the frame of a joint, with the axes of `Pose`. What is not tracked is estimated.
  std::array<std::optional<Transform>, body_spot_count> body;
};

struct Orders;
struct Strokes;

/// All that reaches a simulation from outside in one tick.
struct Input {
  Tracking tracking;
  /// The tracking's frame moved, so the step from the last tick is no motion of the user's.
  bool recentred = false;
  /// How loud the user is, as a level at one metre; 0 if silent, or if nothing is listening.
  float microphone_db = 0;
  /// News of the clear floor of the real room: its size along X and Z, centred on `user.at`.
  std::optional<Vec2> play_area_m;
  /// From minds outside the program, to the actors whom they drive. Null if there are none.
  std::shared_ptr<const Orders> orders;
  /// What the user starts to say in this tick, typed or recognised. Mostly empty.
  std::string said;
  /// Lines newly drawn on the ground, to guide crowds. Null if there are none.
  std::shared_ptr<const Strokes> strokes;
};

}  // namespace umwelt
