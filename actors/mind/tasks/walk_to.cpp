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

/// Beside the part of it that is nearest her.
Destination beside(const Me& me, const Track& track) {
  if (track.kind == Kind::person) return {track.position, talking_distance_m, 1.6f};
  if (!track.form) return {track.position, 0.5f, 1.2f, true};
  const Box& bounds = track.form->shape->bounds();
  const Vec3 local = track.form->pose.inverse() * me.belief.here();
  Vec3 edge = track.form->pose * Vec3(local.cwiseMax(bounds.min()).cwiseMin(bounds.max()));
  edge.y() = std::max(track.position.y(), me.belief.here().y() + 0.5f);
  return {edge, 0.45f, 1.2f, true};
}

struct WalkToNamed {
  std::string name;
  Walk walk;
  /// Kept while the thing stays put: its nearest part would otherwise move along with her.
  std::optional<Destination> destination;
  Vec3 chosen_for = Vec3::Zero();

  Decision operator()(const Me& me) {
    const Track& track = *me.belief.find(name);
    if (!destination || (track.position - chosen_for).norm() > 0.1f) {
      destination = beside(me, track);
      chosen_for = track.position;
    }
    return walk(me, *destination, name, focus_of(track));
  }
};

Behaviour walk_to_named(const std::string& name) {
  return priority(Search(name), WalkToNamed{name});
}

Behaviour start(const TaskOrder& order) {
  const Argument& goal = order.arguments.at("goal");
  const auto* point = std::get_if<Vec3>(&goal);
  return point != nullptr ? walk_to_point(*point) : walk_to_named(std::get<std::string>(goal));
}

}  // namespace

Task walk_to_task() { return {{"walk_to", {{"goal", a_point | a_thing | a_person}}}, start}; }

}  // namespace umwelt
