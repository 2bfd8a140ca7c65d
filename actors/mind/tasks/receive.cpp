#include "actors/mind/behaviours/accept_offer.hpp"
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

  Decision operator()(const Me& me) {
    if (!delivery) {
      Decision accepting = accept(me);
      if (accepting.status != Status::succeeded) return accepting;
      delivery = repeat(3, sequence({pick_up(accept.thing()), deliver(accept.thing(), to)}));
    }
    if (taken_back(me)) {
      *this = {giver, to, patience_s};
      return act({}, giver + " took it back");
    }
    return delivery(me);
  }

  [[nodiscard]] bool taken_back(const Me& me) const {
    const Track* person = me.belief.find(giver);
    const Track* thing = me.belief.find(accept.thing());
    return to != giver && person != nullptr && thing != nullptr && thing->source != Source::touch &&
           is_holding(me.belief, *person, *thing);
  }
};

Behaviour start(const TaskOrder& order) {
  return Receive{std::get<std::string>(order.arguments.at("from")),
                 argument_or(order, "to", std::string()), argument_or(order, "seconds", 60.0f)};
}

}  // namespace

Task receive_task() {
  return {{"receive",
           {{"from", a_person}, {"to", a_thing | a_person, false}, {"seconds", a_duration, false}}},
          start};
}

}  // namespace umwelt
