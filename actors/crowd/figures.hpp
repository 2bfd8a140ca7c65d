#pragma once
#include "core/time.hpp"

// The figures that several parts of the crowd must agree on.
namespace umwelt::crowd {

constexpr Tick ticks_per_step = 9;
constexpr float step_s = seconds_in(ticks_per_step);
constexpr int steps_per_second = ticks_per_second / ticks_per_step;

/// The minimum separation of two members' centres: shoulders turned, and touching.
constexpr float least_apart_m = 0.35f;
/// Of a member's centre from that of the user or a full actor.
constexpr float least_from_outsider_m = 0.42f;
/// Of a member's centre from a wall.
constexpr float wall_clearance_m = 0.16f;
/// As good as no end.
constexpr float far_m = 100;
constexpr float sprint_mps = 4;

}  // namespace umwelt::crowd
