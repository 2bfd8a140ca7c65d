#pragma once
#include "actors/crowd/sight.hpp"

namespace umwelt::crowd {

/// Keeps `barred_s`.
void grow_impatient(Member& me, const Noticed& noticed);

/// Her wish, slowed to the room that she has and turned toward where there is more.
Vec2 wanted_velocity(const Member& me, const Noticed& noticed, const FloorPlan& plan);

/// Her velocity for the next step: the least effort that avoids walls and those she has noticed.
Vec2 steer_toward(const Vec2& wanted_mps, const Member& me, const Noticed& noticed,
                  const FloorPlan& plan, float goal_m);

/// Moves her for a step at that velocity, as far as walls let her, and turns her.
void walk(Member& me, const Vec2& velocity_mps, const FloorPlan& plan);

}  // namespace umwelt::crowd
