#include "actors/mind/behaviours/deliver.hpp"
#include "actors/mind/behaviours/take.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

Behaviour start_fetch(const TaskOrder& order) {
  const auto& what = std::get<std::string>(order.arguments.at("what"));
  const std::string to = argument_or(order, "to", std::string());
  return [what, to, fetching = Behaviour()](const Me& me) mutable {
    if (!fetching)
      fetching =
          repeat(3, sequence({pick_up(what, {.to_give = me.is_person(to)}), deliver(what, to)}));
    return fetching(me);
  };
}

}  // namespace

Task fetch_task() {
  return {{"fetch", {{"what", a_thing}, {"to", a_thing | a_person, false}}}, start_fetch};
}

}  // namespace umwelt
