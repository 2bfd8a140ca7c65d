#include <fmt/format.h>

#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

constexpr float talking_distance_m = 1.1f;

Behaviour walk_to_point(const Vec3& point) {
  return [point, walk = Walk(), what = fmt::format("({:g}, {:g})", point.x(), point.z())](
             const Me& me) mutable { return walk(me, {point, 0, 0.35f}, what); };
}

/// On whichever side of it is easiest to get to.
Destination beside(const Track& track, float floor_y) {
  if (track.kind == Kind::person) return {track.position, talking_distance_m, 1.6f};
  if (!track.form) return {track.position, 0.5f, 1.2f, true};
  Destination to{track.position, 0.45f, 1.2f, true};
  const auto& [shape, pose] = *track.form;
  to.turn = about_y(yaw_of(pose.rotation * forward()));
  to.half_size_m =
      transformed({.rotation = to.turn.conjugate() * pose.rotation}, shape->bounds()).sizes() / 2;
  // She need not see the foot of something low, behind whatever else stands there.
  const float raised_m = std::max(floor_y + 0.5f - to.centre.y(), 0.0f);
  to.centre.y() += raised_m;
  to.half_size_m.y() += raised_m;
  return to;
}

struct WalkToNamed {
  std::string name;
  Walk walk;

  Decision operator()(const Me& me) {
    const Track& track = *me.belief.find(name);
    return walk(me, beside(track, me.belief.here().y()), name, focus_of(track));
  }
};

Behaviour walk_to_named(const std::string& name) {
  return priority(Search(name), WalkToNamed{name});
}

Behaviour start_walk_to(const TaskOrder& order) {
  const Argument& goal = order.arguments.at("goal");
  const auto* point = std::get_if<Vec3>(&goal);
  return point != nullptr ? walk_to_point(*point) : walk_to_named(std::get<std::string>(goal));
}

}  // namespace

Task walk_to_task() {
  return {{"walk_to", {{"goal", a_point | a_thing | a_person}}}, start_walk_to};
}

}  // namespace umwelt
