#include "actors/mind/manners.hpp"
#include "actors/mind/task.hpp"
#include "body/clip/performance.hpp"

namespace umwelt {
namespace {

/// Set a clip going, and see it out unless it is to run beside the next tasks.
struct Play {
  std::shared_ptr<const Performance> performance;
  Tick ticks = 0;

  Decision operator()(const Me& me) {
    Decision decision = act(at_ease(me), "playing " + performance->name);
    decision.intent.absorption = 0.99f;
    if (ticks++ == 0) decision.intent.play = performance;
    if (!performance->is_waited_for || ticks >= ticks_in(performance->duration_s)) {
      decision.status = Status::succeeded;
      decision.reason = (performance->is_waited_for ? "played " : "started ") + performance->name;
    }
    return decision;
  }
};

}  // namespace

Task play_task() {
  return {{"play", {{"clip", a_performance}}}, [](const TaskOrder& order) -> Behaviour {
            return Play{std::get<std::shared_ptr<const Performance>>(order.arguments.at("clip"))};
          }};
}

}  // namespace umwelt
