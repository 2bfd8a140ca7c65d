#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/signals/signal.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

Behaviour start_gesture(const TaskOrder& order) {
  SignalOrder signal{std::get<std::string>(order.arguments.at("make"))};
  if (order.arguments.contains("seconds")) signal.seconds = argument_or(order, "seconds", 0.0f);
  if (const auto at = order.arguments.find("at"); at != order.arguments.end()) {
    if (const auto* point = std::get_if<Vec3>(&at->second)) signal.point = *point;
    if (const auto* name = std::get_if<std::string>(&at->second)) signal.toward = *name;
  }
  if (signal.toward.empty()) return make_signal(signal);
  return sequence({Search(signal.toward), make_signal(signal)});
}

}  // namespace

Task gesture_task() {
  return {{"gesture",
           {{"make", a_word, true, signal_names()},
            {"at", a_point | a_thing | a_person, false},
            {"seconds", a_duration, false}}},
          start_gesture};
}

}  // namespace umwelt
