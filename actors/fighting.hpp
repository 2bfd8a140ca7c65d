#pragma once
#include <optional>

#include "core/geometry.hpp"
#include "core/hand_shape.hpp"
#include "core/ids.hpp"
#include "core/strike.hpp"

namespace umwelt {

/// One blow. It runs to its end unasked; while it is asked for, it follows its target.
struct Attack {
  int number = 0;  ///< Tells it from the one before.
  Strike strike = Strike::straight;
  Side side = left;
  Vec3 target = Vec3::Zero();
  float wind_up_s = 0;
  float delivery_s = 0;  ///< From the end of the wind-up to the target.
  bool pulled = false;   ///< It starts as any other, and stops well short.
};

/// What a boxer asks of her whole body.
struct Fighting {
  Vec3 opponent = Vec3::Zero();  ///< Her stance is toward this point.
  Vec3 velocity_mps = Vec3::Zero();
  /// From where her stance has it: to her right, up, and back.
  Vec3 head_shift_m = Vec3::Zero();
  float guard = 1;  ///< At 0 the fists are at her ribs, and at 1 at her cheeks.
  /// By side, a point that her forearm is to shield.
  std::array<std::optional<Vec3>, 2> covers;
  std::optional<Attack> attack;
  float weariness = 0;  ///< From 0 to 1.
};

/// How a bout stands by her own count, for the scoreboard.
struct BoutCall {
  EntityId opponent = EntityId::none;
  int round = 0;  ///< From 1.
  int rounds = 0;
  float left_s = 0;  ///< Of the round, or of the rest after it.
  bool resting = false;
};

}  // namespace umwelt
