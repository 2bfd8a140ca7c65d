#include "actors/mind/behaviours/deliver.hpp"
#include "actors/mind/distances.hpp"
#include "actors/mind/hands/free_spot.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

/// What she holds, or else the nearest thing that she knows to lie on the floor or on `from`.
/// Null if none.
const Track* stray_thing(const Belief& belief, std::string_view from) {
  if (const std::optional<Side> side = full_hand(belief))
    return belief.find(belief.holding(*side)->thing);
  const Track* nearest = nullptr;
  for (const Track& thing : belief.tracks().movables()) {
    if (thing.freedom != nullptr || thing.course.is_moving()) continue;
    const bool is_on_the_floor =
        std::abs(thing.position.y() - belief.here().y()) < thing.radius_m() + 0.05f;
    const Track* support = support_of(belief, thing);
    if (!is_on_the_floor && (support == nullptr || support->name != from)) continue;
    if (nearest == nullptr ||
        apart_m(thing.position, belief.here()) < apart_m(nearest->position, belief.here()))
      nearest = &thing;
  }
  return nearest;
}

Behaviour start_tidy(const TaskOrder& order) {
  return [to = std::get<std::string>(order.arguments.at("to")),
          from = argument_or(order, "from", std::string()),
          chore = Behaviour()](const Me& me) mutable {
    if (!chore) {
      const Track* thing = stray_thing(me.belief, from);
      if (thing == nullptr) return succeed("knows of nothing to put away");
      chore = put_away(std::string(thing->name), to);
    }
    return chore(me);
  };
}

}  // namespace

Task tidy_task() { return {{"tidy", {{"to", a_thing}, {"from", a_thing, false}}}, start_tidy}; }

}  // namespace umwelt
