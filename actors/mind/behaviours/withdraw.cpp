#include "actors/mind/behaviours/withdraw.hpp"

#include "actors/mind/behaviours/walk.hpp"
#include "actors/mind/distances.hpp"

namespace umwelt {
namespace {

constexpr float patience_s = 8;

/// The furthest from `from` that she can get in a straight line, up to that distance.
Vec3 refuge(const Me& me, const Vec3& from, float distance_m) {
  constexpr int ways = 12;
  constexpr float step_m = 0.1f;
  constexpr float clearance_m = 0.5f;
  const Vec3& here = me.belief.here();
  const auto is_open = [&](const Vec3& ground) {
    return std::ranges::none_of(std::array{0.35f, 0.7f, 1.1f}, [&](float height_m) {
      return me.belief.space().at(ground + up() * height_m) == Occupancy::occupied;
    });
  };
  Vec3 best = here;
  float most = apart_m(here, from);
  for (int way = 0; way < ways; ++way) {
    const Vec3 direction = heading(yaw_of(here - from) + 2 * pi * static_cast<float>(way) / ways);
    if (direction.dot(horizontal(here - from).normalized()) < -0.3f) continue;
    Vec3 spot = here;
    while (apart_m(spot, from) < distance_m && is_open(spot + direction * clearance_m))
      spot += direction * step_m;
    const float worth = apart_m(spot, from) - 0.2f * apart_m(spot, here);
    if (worth <= most) continue;
    most = worth;
    best = spot;
  }
  return best;
}

}  // namespace

Behaviour withdraw(const Vec3& from, float distance_m, const std::string& reason) {
  return [from, distance_m, reason, goal = std::optional<Vec3>(), walk = Walk(),
          elapsed = Stopwatch()](const Me& me) mutable {
    if (!goal) goal = refuge(me, from, distance_m);
    const Decision walking = walk(
        me, {.centre = *goal, .furthest_m = 0.7f, .is_worth_a_climb = false}, "somewhere else");
    if (walking.status != Status::running || elapsed.tick() > patience_s) return succeed(reason);
    return act(walking.intent, reason);
  };
}

}  // namespace umwelt
