#include <fmt/format.h>

#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

/// Stand and keep the gaze on a point, or on where something is believed to be. If it vanishes
/// she goes on watching the place.
struct Watch {
  std::string name;  ///< Empty for a point.
  Vec3 point;
  float duration_s;
  Stopwatch watched;

  Decision operator()(const Me& me) {
    const std::string what = name.empty() ? "one spot" : name;
    if (watched.tick() >= duration_s - tick_s / 2) return succeed(fmt::format("watched {}", what));
    if (const Track* track = me.belief.find(name)) point = focus_of(*track);
    return act({.face = point, .gaze = point, .absorption = 0.99f}, phrase("watching {}", what));
  }
};

Behaviour start_watch(const TaskOrder& order) {
  const float duration_s = argument_or(order, "seconds", 2.0f);
  const Argument& at = order.arguments.at("at");
  if (const auto* point = std::get_if<Vec3>(&at)) return Watch{"", *point, duration_s};
  const auto& name = std::get<std::string>(at);
  return sequence({Search(name), Watch{name, Vec3::Zero(), duration_s}});
}

}  // namespace

Task watch_task() {
  return {{"watch", {{"at", a_point | a_thing | a_person}, {"seconds", a_duration, false}}},
          start_watch};
}

}  // namespace umwelt
