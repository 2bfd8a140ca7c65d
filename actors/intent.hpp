#pragma once
#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "actors/walk_style.hpp"
#include "core/hand_shape.hpp"
#include "core/surfaces.hpp"

namespace umwelt {

struct Performance;

struct Stride {
  Vec3 toward = Vec3::Zero();  ///< Walk straight at this point.
  float left_m = 0;            ///< How far the whole walk still goes.
  float speed_mps = 0;
  float seen_m = 1e6f;        ///< How far the way is known to be safe.
  bool keeps_facing = false;  ///< Goes sideways or backward rather than turn.

  [[nodiscard]] float stop_in_m() const { return std::max(std::min(left_m, seen_m), 0.0f); }
};

struct Reach {
  Transform wrist;
  HandShape shape{};
  float settle_s = 0.5f;  ///< Roughly how long getting there should take.
};

/// What a mind asks of its body for one tick, in the world's frame. What it leaves out, rests.
struct Intent {
  std::optional<Stride> stride;
  std::optional<Vec3> face;  ///< A point to turn the body to, when it is not walking far.
  std::optional<Vec3> gaze;
  /// From 0 to 1: how strong a call on her attention it takes to draw her eyes away. At the usual
  /// value only a touch or a loud noise does.
  float absorption = 0.8f;
  std::array<std::optional<Reach>, 2> hands;
  WalkStyle style;
  /// What she believes to be under and about her feet. With none, the ground is taken as level.
  std::vector<Surface> terrain;
  float warmth = 0;  ///< From 0 to 1: how much of a smile.
  /// A clip to start in this tick. It then runs to its end unasked.
  std::shared_ptr<const Performance> play;
};

}  // namespace umwelt
