#include "actors/mind/behaviours/deliver.hpp"
#include "actors/mind/behaviours/take.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

Behaviour start(const TaskOrder& order) {
  const auto& what = std::get<std::string>(order.arguments.at("what"));
  return repeat(3,
                sequence({pick_up(what), deliver(what, argument_or(order, "to", std::string()))}));
}

}  // namespace

Task fetch_task() {
  return {{"fetch", {{"what", a_thing}, {"to", a_thing | a_person, false}}}, start};
}

}  // namespace umwelt
