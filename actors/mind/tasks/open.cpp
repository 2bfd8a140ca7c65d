#include <fmt/format.h>

#include "actors/mind/behaviours/make_out.hpp"
#include "actors/mind/behaviours/walk.hpp"
#include "actors/mind/doors/open_door.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

/// Walk up to a door, from the side that she is on, and open it unless it bars nothing.
struct Open {
  std::string name;
  Walk walk;
  std::optional<OpenDoor> opening;

  Decision operator()(const Me& me) {
    if (opening) return (*opening)(me);
    const std::optional<Leaf> leaf = leaf_of(*me.belief.find(name));
    if (!leaf) return fail(fmt::format("{} is no door", name));
    const std::optional<Doorway> doorway = doorway_barred_by(me.belief, *leaf);
    const Vec3 middle = leaf->root + leaf->along * (leaf->width_m / 2);
    const Vec3 before = doorway ? doorway->at(doorway->width_m / 2, 0.7f) : middle;
    if (apart_m(me.belief.here(), before) > (doorway ? 0.7f : 1.5f)) {
      Decision walking = walk(me, {before, 0, 0.6f}, name, middle + up());
      if (walking.status != Status::succeeded) return walking;
    }
    if (!doorway) return succeed(fmt::format("{} is open", name));
    return opening.emplace(*doorway, false)(me);
  }
};

Behaviour start_open(const TaskOrder& order) {
  const auto& name = std::get<std::string>(order.arguments.at("what"));
  return repeat(3, priority(make_out(name), Open{name}));
}

}  // namespace

Task open_task() { return {{"open", {{"what", a_thing}}}, start_open}; }

}  // namespace umwelt
