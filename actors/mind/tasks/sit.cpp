#include "actors/mind/behaviours/sit.hpp"

#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

Behaviour start_sit(const TaskOrder& order) {
  return sit(argument_or<std::string>(order, "on", ""), argument_or(order, "seconds", 10.0f));
}

}  // namespace

Task sit_task() {
  return {{"sit", {{"on", a_thing, false}, {"seconds", a_duration, false}}}, start_sit};
}

}  // namespace umwelt
