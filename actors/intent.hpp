#pragma once
#include <array>
#include <memory>
#include <optional>

#include "actors/demeanour.hpp"
#include "actors/fighting.hpp"
#include "actors/planned_step.hpp"
#include "actors/walk_style.hpp"
#include "core/hand_shape.hpp"
#include "core/pooled.hpp"
#include "core/surfaces.hpp"

namespace umwelt {

struct Line;
struct Performance;

struct Stride {
  Vec3 toward = Vec3::Zero();  ///< Walk straight at this point.
  float left_m = 0;            ///< How far the whole walk still goes.
  float speed_mps = 0;
  float seen_m = 1e6f;        ///< How far the way is known to be safe.
  bool keeps_facing = false;  ///< Goes sideways or backward rather than turn.
  float vigour = 1;           ///< How many times harder than usual she starts and stops.

  [[nodiscard]] float stop_in_m() const { return std::max(std::min(left_m, seen_m), 0.0f); }
};

/// When a swung hand is to pass through its goal, and how it is to be moving then.
struct Timing {
  float in_s = 0;  ///< From the start of this tick.
  Vec3 velocity_mps = Vec3::Zero();
  Vec3 spin_radps = Vec3::Zero();
};

struct Reach {
  Transform wrist;
  /// With none, the fingers go on as they were last told, and so keep their grip.
  std::optional<HandShape> shape;
  float settle_s = 0.5f;  ///< Roughly how long getting there should take.
  bool careful = true;    ///< Goes slowly with something in the hand.
  std::optional<Timing> timing;
  /// Where the wrist will end up, if this is only on the way. The trunk gets ready for that.
  std::optional<Vec3> bound_for;
};

/// How the trunk is held, as far as reaching leaves it free.
struct Poise {
  float twist_rad = 0;  ///< To the left.
  float crouch_m = 0;
  float bow_rad = 0;  ///< Forward from the hips.
};

/// Where to sit.
struct Seat {
  Transform place;   ///< On the seat's surface under her hips, with -Z the way that she faces.
  float edge_m = 0;  ///< How far ahead of `place` the seat ends.
  std::optional<float> back_m;  ///< How far behind it there is something to lean on.
};

/// What a mind asks of its body for one tick, in the world's frame. What it leaves out, rests.
struct Intent {
  std::optional<Stride> stride;
  std::optional<Vec3> face;  ///< A point to turn the body to, when it is not walking far.
  std::optional<Vec3> gaze;
  float head_turn_rad = 0;  ///< To the left of where the gaze would have it. The eyes stay on.
  /// From 0 to 1: how strong a call on her attention it takes to draw her eyes away. At the usual
  /// value only a touch or a loud noise does.
  float absorption = 0.8f;
  std::array<std::optional<Reach>, 2> hands;
  std::optional<Poise> poise;
  WalkStyle style;
  /// What she believes to be under and about her feet. With none, the ground is taken as level.
  pooled::Vector<Surface> terrain;
  float warmth = 0;  ///< From 0 to 1: how much of a smile.
  /// A clip to start in this tick. It then runs to its end unasked.
  std::shared_ptr<const Performance> play;
  /// Takes the place of a stride. A step runs to its end unasked; while it is still asked for after
  /// that, the feet stay where it put them.
  std::optional<PlannedStep> step;
  /// She sits down, and stays for as long as it is asked for. Without it she gets up, and a stride
  /// waits for that.
  std::optional<Seat> seat;
  /// Takes the place of all else but the gaze.
  std::optional<Fighting> fighting;
  std::optional<BoutCall> bout;
  /// How many times as often as usual she looks, up to once a tick.
  float alertness = 1;
  /// Words to start on in this tick, which cut any others short. They run to their end unasked.
  std::shared_ptr<const Line> say;
  Demeanour demeanour;
};

}  // namespace umwelt
