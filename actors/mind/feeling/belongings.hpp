#pragma once
#include "actors/mind/behaviours/let_go.hpp"
#include "actors/mind/psyche.hpp"

namespace umwelt {

/// Tells a gift from a theft: what is held out to her and ends in her hand, from what is pulled out
/// of it unasked, or is her own and turns up in someone else's.
class Belongings {
 public:
  /// Once a tick. `last` is what she meant to do in the tick before.
  void step(const Belief& belief, const Intent& last, Psyche& psyche);
  /// She does not wrestle: what is wrenched at, she lets go of. Nothing at other times.
  std::optional<Decision> yield(const Me& me);

 private:
  struct Hold {
    EntityId thing = EntityId::none;
    std::string giver;
    Stopwatch held;
    Stopwatch slack;  ///< How long nobody has pulled on it.
    bool is_hers = false;
    Stopwatch wrenched;
  };

  void note_offers(const Belief& belief);
  void feel_hold(Side side, const Belief& belief, const Intent& last, Psyche& psyche);
  void watch_own_things(const Belief& belief, Psyche& psyche);
  void resent(const Track& taker, const Track& thing, Tick now, Psyche& psyche);

  std::array<Hold, 2> holds_;
  struct {
    EntityId thing = EntityId::none;
    std::string by;
    Tick at = long_ago;
  } offer_;
  Tick last_glance_ = -1;
  /// What she has given away, or has already minded losing.
  std::set<EntityId> minded_;
  EntityId giving_up_ = EntityId::none;
  std::optional<LetGo> let_go_;
};

}  // namespace umwelt
