#include <fmt/format.h>

#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

constexpr float behind_m = 1.3f;
/// She sets off again once they are this far.
constexpr float too_far_m = 1.9f;

/// Keep a little way behind someone, hurrying if they get far ahead.
struct KeepUp {
  std::string name;
  std::optional<Walk> walk;

  Decision operator()(const Me& me) {
    const Track& leader = *me.belief.find(name);
    const float apart_m = (leader.position - me.belief.here()).norm();
    const bool in_sight = is_in_sight(me.belief, leader);
    if (!walk && (apart_m > too_far_m || !in_sight)) walk.emplace();
    if (walk) {
      Me hurried = me;
      hurried.walk_speed_mps *= mix(1, 1.35f, smoothstep(too_far_m, 4, apart_m));
      // Out of sight, she goes right to where they should be, and so sees round the corner.
      Decision walking = (*walk)(hurried, {leader.position, in_sight ? behind_m : 0.7f, too_far_m},
                                 name, face_of(leader));
      if (walking.status == Status::running)
        return act(walking.intent, phrase("following {}", name));
      walk.reset();
    }
    return act({.face = leader.position, .gaze = face_of(leader), .absorption = 0.4f},
               phrase("staying with {}", name));
  }
};

Behaviour start_follow(const TaskOrder& order) {
  const auto& name = std::get<std::string>(order.arguments.at("who"));
  return [name, duration_s = argument_or(order, "seconds", 60.0f), followed = Stopwatch(),
          following = priority(Search(name), KeepUp{name})](const Me& me) mutable {
    return followed.tick() < duration_s ? following(me) : succeed(fmt::format("followed {}", name));
  };
}

}  // namespace

Task follow_task() {
  return {{"follow", {{"who", a_person}, {"seconds", a_duration, false}}}, start_follow};
}

}  // namespace umwelt
