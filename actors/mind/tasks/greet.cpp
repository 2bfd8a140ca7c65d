#include "actors/mind/behaviours/say.hpp"
#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/distances.hpp"
#include "actors/mind/signals/signal.hpp"
#include "actors/mind/talk/describing.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

constexpr float waving_beyond_m = 2.5f;

/// A wave from afar, or a nod from near by, and a word.
struct Greet {
  std::string name;
  Behaviour greeting;

  Decision operator()(const Me& me) {
    const bool begins = !greeting;
    const bool waves =
        begins && apart_m(me.belief.find(name)->position, me.belief.here()) > waving_beyond_m;
    if (begins) {
      const std::string words = by_name("Hello", me, name);
      me.psyche->regard(name).greeted_at = me.belief.now();
      if (waves) me.psyche->reply(words, name, me.belief.now());
      greeting = waves ? make_signal({"wave", name}) : say(words, name);
    }
    Decision decision = greeting(me);
    decision.intent.warmth = 0.9f;
    if (begins && !waves) decision.intent.demeanour.head_sign = HeadSign::nod;
    return decision;
  }
};

}  // namespace

Task greet_task() {
  return {{"greet", {{"who", a_person}}}, [](const TaskOrder& order) {
            const auto& name = std::get<std::string>(order.arguments.at("who"));
            return sequence({Search(name), Greet{name}});
          }};
}

}  // namespace umwelt
