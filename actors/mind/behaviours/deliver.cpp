#include "actors/mind/behaviours/deliver.hpp"

#include <fmt/format.h>

#include "actors/mind/behaviours/give.hpp"
#include "actors/mind/behaviours/put_down.hpp"
#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/behaviours/take.hpp"

namespace umwelt {

Behaviour deliver(const std::string& thing, const std::string& to) {
  if (to.empty()) return [thing](const Me&) { return succeed(fmt::format("holds {}", thing)); };
  // Which it is, she knows only once she has seen it.
  return sequence({Search(to), [thing, to, chosen = Behaviour()](const Me& me) mutable {
                     if (!chosen) {
                       const bool person = me.belief.find(to)->kind == Kind::person;
                       chosen = person ? give(thing, to) : put_down(thing, to);
                     }
                     return chosen(me);
                   }});
}

Behaviour put_away(const std::string& thing, const std::string& to) {
  return repeat(3, sequence({pick_up(thing), deliver(thing, to)}));
}

}  // namespace umwelt
