#include "actors/mind/routes/cover.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

struct Crouch {
  float duration_s;
  std::optional<Vec3> facing;
  Stopwatch crouched;

  Decision operator()(const Me& me) {
    if (crouched.tick() >= duration_s) return succeed("crouched");
    if (!facing) facing = me.belief.self().ground * Vec3(0, 0, -100);
    return act(crouching(me, horizontal(*facing - me.belief.here()).normalized()), "crouching");
  }
};

Behaviour start_crouch(const TaskOrder& order) {
  Crouch crouch{std::get<float>(order.arguments.at("seconds"))};
  if (order.arguments.contains("facing"))
    crouch.facing = std::get<Vec3>(order.arguments.at("facing"));
  return crouch;
}

}  // namespace

Task crouch_task() {
  return {{"crouch", {{"seconds", a_duration}, {"facing", a_point, false}}}, start_crouch};
}

}  // namespace umwelt
