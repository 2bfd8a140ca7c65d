#include "actors/mind/doors/make_way.hpp"

#include <fmt/format.h>

#include "actors/mind/people/neighbours.hpp"
#include "actors/mind/routes/floor_map.hpp"

namespace umwelt {
namespace {

constexpr float at_the_door_m = 1.1f;
constexpr float longest_wait_s = 8;

/// Out of its sweep, and out of their line if there is room beside it.
Vec3 waiting_place(const Me& me, const Doorway& way) {
  FloorMap floor(me);
  for (const Vec2& place : {Vec2(0.65f, 0.8f), Vec2(0.3f, 1.2f), Vec2(-0.3f, 1.5f)}) {
    Vec3 point = way.at(way.width_m + place.x(), place.y());
    if (floor.is_clear(me.belief.here(), point, Room::enough)) return point;
  }
  return way.at(way.width_m / 2, way.width_m + 0.3f);
}

bool is_in_use(const Belief& belief, const Doorway& way) {
  return std::ranges::any_of(neighbours(belief), [&](const Neighbour& other) {
    return apart_m(other.position, way.at(way.width_m / 2, 0)) < at_the_door_m;
  });
}

struct MakeWay {
  Doorway way;
  float least_s;
  std::optional<Vec3> place;
  Stopwatch waiting;

  Decision operator()(const Me& me) {
    if (!place) place = waiting_place(me, way);
    if (waiting.tick() > (is_in_use(me.belief, way) ? longest_wait_s : least_s))
      return succeed(fmt::format("has waited at {}", way.shut.name));
    const Vec3 middle = way.at(way.width_m / 2, 0) + up() * 1.4f;
    Intent intent{.face = middle, .gaze = middle};
    if (const float left_m = apart_m(me.belief.here(), *place); left_m > 0.05f)
      intent.stride = {.toward = *place, .left_m = left_m, .speed_mps = 0.9f, .keeps_facing = true};
    return act(intent, phrase("making way at {}", way.shut.name));
  }
};

}  // namespace

Behaviour make_way(const Doorway& way, float least_s) { return MakeWay{way, least_s}; }

}  // namespace umwelt
