#include "actors/mind/behaviours/approach.hpp"
#include "actors/mind/behaviours/say.hpp"
#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/talk/describing.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

Behaviour start_tell(const TaskOrder& order) {
  const auto& who = std::get<std::string>(order.arguments.at("who"));
  const auto& what = std::get<std::string>(order.arguments.at("where"));
  const auto telling = [who, what, saying = Behaviour()](const Me& me) mutable {
    if (!saying) saying = say(whereabouts_of(what, me, who, false), who);
    return saying(me);
  };
  return sequence({Search(who), come_within_earshot(who), telling});
}

}  // namespace

Task tell_task() {
  return {{"tell", {{"who", a_person}, {"where", a_thing | a_person}}}, start_tell};
}

}  // namespace umwelt
