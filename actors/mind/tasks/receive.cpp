#include "actors/mind/behaviours/accept_offer.hpp"
#include "actors/mind/behaviours/decline.hpp"
#include "actors/mind/behaviours/deliver.hpp"
#include "actors/mind/hands/offer.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

/// Accept what is offered and deliver it. If it gets away from her she picks it up, unless the
/// giver has it again.
struct Receive {
  std::string giver;
  std::string to;
  float patience_s;
  AcceptOffer accept{giver, patience_s};
  Behaviour delivery;
  Behaviour making_room;

  Decision operator()(const Me& me) {
    if (making_room) {
      if (Decision decision = making_room(me); decision.status != Status::succeeded)
        return decision;
      making_room = nullptr;
    }
    if (!delivery) {
      Decision accepting = accept(me);
      if (accepting.status == Status::setback) {
        making_room = with_full_hands(me, accepting.reason);
        return making_room(me);
      }
      if (accepting.status != Status::succeeded) return accepting;
      delivery = put_away(accept.thing(), to);
    }
    if (taken_back(me)) {
      *this = {giver, to, patience_s};
      return act({}, giver + " took it back");
    }
    return delivery(me);
  }

  /// She sets down what she has where the new thing is to go, or else declines.
  [[nodiscard]] Behaviour with_full_hands(const Me& me, const Phrase& reason) const {
    if (to.empty() || me.is_person(to))
      return sequence({decline(giver), [reason](const Me&) { return fail(reason); }});
    const std::string held(me.belief.find(me.belief.holding(right)->thing)->name);
    return repeat(2, sequence({pick_up(held), deliver(held, to)}));
  }

  [[nodiscard]] bool taken_back(const Me& me) const {
    const Track* person = me.belief.find(giver);
    const Track* thing = me.belief.find(accept.thing());
    return to != giver && person != nullptr && thing != nullptr && thing->source != Source::touch &&
           is_holding(me.belief, *person, *thing);
  }
};

Behaviour start_receive(const TaskOrder& order) {
  return Receive{std::get<std::string>(order.arguments.at("from")),
                 argument_or(order, "to", std::string()), argument_or(order, "seconds", 60.0f)};
}

}  // namespace

Task receive_task() {
  return {{"receive",
           {{"from", a_person}, {"to", a_thing | a_person, false}, {"seconds", a_duration, false}}},
          start_receive};
}

}  // namespace umwelt
