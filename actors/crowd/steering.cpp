#include "actors/crowd/steering.hpp"

#include "actors/crowd/figures.hpp"

namespace umwelt::crowd {
namespace {

// Fitted to the Jülich corridor runs and Weidmann's curve.
constexpr float standing_room_m2 = 0.17f;
constexpr float speed_per_room = 2.05f;  // In m/s for each m² over that.
constexpr float own_density_per_m2 = 0.4f;
constexpr float shuffle_mps = 0.08f;

constexpr float usual_pace_mps = 1.36f;
constexpr float settling_s = 0.3f;
constexpr float veer_per_lopsidedness = 0.6f;
constexpr float most_veer = 0.6f;
constexpr float wall_horizon_s = 0.2f;
constexpr float dodge_mps = 0.4f;

}  // namespace

float speed_with_room(float pace_mps, float density_ahead_per_m2) {
  const float room_m2 = 1 / (density_ahead_per_m2 + own_density_per_m2);
  const float haste = std::max(1.0f, 0.5f + 0.5f * pace_mps / usual_pace_mps);
  const float limit_mps =
      haste * std::max(speed_per_room * (room_m2 - standing_room_m2), shuffle_mps);
  return std::min(pace_mps, limit_mps);
}

Vec2 steer(const Member& me, const Noticed& noticed, const FloorPlan& plan, float goal_m) {
  const float speed_mps = speed_with_room(me.pace_mps, noticed.density_ahead_per_m2);
  const float veer =
      std::clamp(noticed.lopsidedness * veer_per_lopsidedness, -most_veer, most_veer);
  const Vec2 wanted =
      (me.way + rightward(me.way) * veer) * (speed_mps / std::sqrt(1 + veer * veer));
  const Vec2 preferred = me.velocity_mps + (wanted - me.velocity_mps) * (step_s / settling_s);

  VelocityChoice choice(me.place, me.velocity_mps,
                        std::min(preferred.norm() + dodge_mps, sprint_mps));
  for (const Edge& wall : plan.walls_near(me.place))
    choice.keep_off(wall.nearest(me.place), wall_clearance_m, wall_horizon_s);
  choice.avoid(noticed.all());
  return choice.least_effort(preferred, goal_m);
}

void walk(Member& me, const Vec2& velocity_mps, const FloorPlan& plan) {
  constexpr float turn_per_step = 0.35f;
  const Vec2 to = plan.slide(me.place, me.place + velocity_mps * step_s);
  me.velocity_mps = (to - me.place) * (1 / step_s);
  me.place = to;
  // At a shuffle she faces where she wants to go, and at a walk where she goes.
  const Vec2 ahead = unit_or(me.velocity_mps + me.way * 0.7f, me.facing);
  if (me.way.isZero()) return;
  const Vec2 turn = ahead.dot(me.facing) > 0
                        ? Vec2(ahead - me.facing)
                        : Vec2(rightward(me.facing) * std::copysign(1.4f, cross(me.facing, ahead)));
  me.facing = unit_or(me.facing + turn * turn_per_step, me.facing);
}

}  // namespace umwelt::crowd
