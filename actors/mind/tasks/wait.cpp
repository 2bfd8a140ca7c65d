#include "actors/mind/manners.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

struct Wait {
  float duration_s;
  Stopwatch waited;

  Decision operator()(const Me& me) {
    return waited.tick() < duration_s - tick_s / 2 ? act(at_ease(me), "waiting")
                                                   : succeed("waited");
  }
};

}  // namespace

Task wait_task() {
  return {{"wait", {{"seconds", a_duration}}}, [](const TaskOrder& order) -> Behaviour {
            return Wait{std::get<float>(order.arguments.at("seconds"))};
          }};
}

}  // namespace umwelt
