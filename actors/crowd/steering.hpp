#pragma once
#include "actors/crowd/sight.hpp"

namespace umwelt::crowd {

/// The speed that a walker has room for: a stride needs floor, and a longer one needs more.
float speed_with_room(float pace_mps, float density_ahead_per_m2, float headway_m);

/// Keeps `barred_s`.
void grow_impatient(Member& me, const Noticed& noticed);

/// Her velocity for the next step, on what she has noticed.
Vec2 steer(const Member& me, const Noticed& noticed, const FloorPlan& plan, float goal_m);

/// Moves her for a step at that velocity, as far as walls let her, and turns her.
void walk(Member& me, const Vec2& velocity_mps, const FloorPlan& plan);

}  // namespace umwelt::crowd
