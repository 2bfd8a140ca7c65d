#include "actors/mind/behaviours/accept_offer.hpp"
#include "actors/mind/behaviours/decline.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

Behaviour start_refuse(const TaskOrder& order) {
  const auto& giver = std::get<std::string>(order.arguments.at("from"));
  const auto see_an_offer =
      [watch = AcceptOffer(giver, argument_or(order, "seconds", 60.0f))](const Me& me) mutable {
        Decision watching = watch(me);
        return watch.thing().empty() ? watching : succeed("has been offered " + watch.thing());
      };
  return sequence({see_an_offer, decline(giver)});
}

}  // namespace

Task refuse_task() {
  return {{"refuse", {{"from", a_person}, {"seconds", a_duration, false}}}, start_refuse};
}

}  // namespace umwelt
