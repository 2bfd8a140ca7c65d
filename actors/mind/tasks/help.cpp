#include <fmt/format.h>

#include "actors/mind/behaviours/approach.hpp"
#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/psyche.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

constexpr float hurrying = 1.4f;
constexpr float least_stay_s = 5;

/// Get down to their level, ask after them, and stay until they are on their feet.
struct Attend {
  std::string name;
  float longest_s;
  Stopwatch stayed;

  Decision operator()(const Me& me) {
    const Track* person = me.belief.find(name);
    if (person == nullptr) return fail(fmt::format("lost sight of {}", name));
    if (stayed.seconds() == 0) me.psyche->reply("Are you all right?", name, me.belief.now());
    const Vec3 face = face_of(*person);
    const float low = smoothstep(1.3f, 0.7f, face.y() - me.belief.here().y());
    if (stayed.tick() > (low > 0.1f ? longest_s : std::min(least_stay_s, longest_s))) {
      me.psyche->regard(name).cried_for_help_at = long_ago;
      me.psyche->feelings.stir(Emotion::satisfaction, 0.5f, {"I could help {}", name});
      return succeed(fmt::format("stayed by {}", name));
    }
    return act(
        {.face = face, .gaze = face, .poise = Poise{.crouch_m = 0.25f * me.height_m() * low}},
        phrase("seeing to {}", name));
  }
};

Behaviour start_help(const TaskOrder& order) {
  const auto& name = std::get<std::string>(order.arguments.at("who"));
  const auto hurry = [going = approach(name, 1.1f, 0.7f)](const Me& me) {
    Me hurried = me;
    hurried.walk_speed_mps *= hurrying;
    return going(hurried);
  };
  return sequence({Search(name), hurry, Attend{name, argument_or(order, "seconds", 30.0f)}});
}

}  // namespace

Task help_task() {
  return {{"help", {{"who", a_person}, {"seconds", a_duration, false}}}, start_help};
}

}  // namespace umwelt
