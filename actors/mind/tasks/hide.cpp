#include "actors/mind/behaviours/hide.hpp"

#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

Behaviour start_hide(const TaskOrder& order) {
  return hide(
      {std::get<std::string>(order.arguments.at("from")), argument_or(order, "seconds", 30.0f)});
}

}  // namespace

Task hide_task() {
  return {{"hide", {{"from", a_person}, {"seconds", a_duration, false}}}, start_hide};
}

}  // namespace umwelt
