#include "actors/crowd/steering.hpp"

#include "actors/crowd/figures.hpp"

namespace umwelt::crowd {
namespace {

// Fitted to the Jülich corridor runs and Weidmann's curve.
constexpr float standing_room_m2 = 0.18f;
constexpr float speed_per_room = 1.93f;  // In m/s for each m² over that.
constexpr float own_density_per_m2 = 0.4f;
constexpr float time_gap_s = 0.5f;
constexpr float shuffle_mps = 0.08f;

constexpr float usual_pace_mps = 1.36f;
constexpr float usual_height_m = 1.7f;
constexpr float settling_s = 0.27f;
constexpr float veer_per_lopsidedness = 1.2f;
constexpr float most_veer = 1.0f;
constexpr float wall_shy_m = 0.08f;
constexpr float wall_free_m = 0.3f;
constexpr float wall_horizon_s = 0.2f;
constexpr float brushing_m = 0.25f;
constexpr float dodge_mps = 0.4f;

// Shouldering through.
constexpr float stalled_mps = 0.25f;
constexpr float patience_s = 0.8f;
constexpr float shouldering_mps = 0.5f;
constexpr float shouldering_veer = 0.4f;
constexpr float calming = 2;  // How much faster impatience goes than it comes.
constexpr float nobody_ahead_per_m2 = 1.0f;

/// A stride needs floor, and a longer one needs more. Someone in a hurry makes do with less.
float speed_with_room(float wish_mps, const Noticed& noticed) {
  const float room_m2 = 1 / (noticed.density_ahead_per_m2 + own_density_per_m2);
  const float haste = std::max(1.0f, mix(1, wish_mps / usual_pace_mps, 0.3f));
  const float limit_mps = std::min(speed_per_room * (room_m2 - standing_room_m2),
                                   (noticed.headway_m - least_apart_m) / time_gap_s);
  return std::min(wish_mps, haste * std::max(limit_mps, shuffle_mps));
}

/// If she is slow, it is not for want of her turn: someone faces her, or she is wedged.
bool is_hindered(const Member& me, const Noticed& noticed) {
  return !me.way.isZero() &&
         (noticed.is_barred || noticed.density_ahead_per_m2 < nobody_ahead_per_m2);
}

/// A route is only as fine as its cells, and may point into the jamb that she is brushing.
Vec2 way_along_walls(const Member& me, const FloorPlan& plan) {
  Vec2 way = me.way;
  for (const Edge& wall : plan.walls_near(me.place)) {
    const Vec2 toward = wall.nearest(me.place) - me.place;
    if (toward.squaredNorm() < brushing_m * brushing_m && toward.dot(way) > 0)
      way = unit_or(way - toward * (toward.dot(way) / toward.squaredNorm()), way);
  }
  return way;
}

/// To the right of `way`, as a tangent. The emptiness of a wall does not draw her.
float veer_of(const Member& me, const Vec2& way, const Noticed& noticed, const FloorPlan& plan) {
  const float veer =
      std::clamp(noticed.lopsidedness * veer_per_lopsidedness, -most_veer, most_veer);
  const Vec2 side = rightward(way) * std::copysign(1.0f, veer);
  float freedom = 1;
  for (const Edge& wall : plan.walls_near(me.place)) {
    const Vec2 toward = wall.nearest(me.place) - me.place;
    const float distance_m = toward.norm();
    if (toward.dot(side) > distance_m / 2)
      freedom = std::min(freedom, smoothstep(wall_shy_m, wall_free_m, distance_m));
  }
  return veer * freedom;
}

/// She leaves it to contact to make room, but will not push the user or a full actor.
Vec2 shoulder_through(const Member& me, const Noticed& noticed) {
  VelocityChoice choice(me.place, me.velocity_mps, shouldering_mps);
  for (int i = 0; i < noticed.count; ++i) {
    if (noticed.who[i] < Body::first_outsider) continue;
    const Neighbour& other = noticed.neighbours[i];
    choice.avoid(std::array{
        Neighbour{other.place, other.velocity_mps, least_from_outsider_m, 2 * step_s, 1}});
  }
  const float veer = noticed.is_barred ? shouldering_veer : 0;
  return choice.least_effort(
      (me.way + rightward(me.way) * veer) * std::min(shouldering_mps, me.wish_mps), far_m);
}

}  // namespace

void grow_impatient(Member& me, const Noticed& noticed) {
  const bool is_stalled = me.velocity_mps.dot(me.way) < std::min(stalled_mps, me.wish_mps / 4);
  if (is_stalled && is_hindered(me, noticed)) {
    // No two are quite as impatient as each other, so one of them gets by.
    me.barred_s += step_s * me.height_m / usual_height_m;
  } else if (!noticed.is_barred) {
    me.barred_s = std::max(0.0f, std::min(me.barred_s, 2 * patience_s) - calming * step_s);
  }
}

Vec2 wanted_velocity(const Member& me, const Noticed& noticed, const FloorPlan& plan) {
  const Vec2 way = way_along_walls(me, plan);
  const float veer = veer_of(me, way, noticed, plan);
  return (way + rightward(way) * veer) *
         (speed_with_room(me.wish_mps, noticed) / std::sqrt(1 + veer * veer));
}

Vec2 steer_toward(const Vec2& wanted_mps, const Member& me, const Noticed& noticed,
                  const FloorPlan& plan, float goal_m) {
  if (me.barred_s > patience_s && is_hindered(me, noticed)) return shoulder_through(me, noticed);
  const Vec2 preferred = me.velocity_mps + (wanted_mps - me.velocity_mps) * (step_s / settling_s);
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
  const Vec2 ahead =
      unit_or(me.way.isZero() ? me.gaze : Vec2(me.velocity_mps + me.way * 0.7f), me.facing);
  const Vec2 turn = ahead.dot(me.facing) > 0
                        ? Vec2(ahead - me.facing)
                        : Vec2(rightward(me.facing) * std::copysign(1.4f, cross(me.facing, ahead)));
  me.facing = unit_or(me.facing + turn * turn_per_step, me.facing);
}

}  // namespace umwelt::crowd
