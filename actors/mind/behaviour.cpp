#include "actors/mind/behaviour.hpp"

namespace umwelt {

Behaviour sequence(std::vector<Behaviour> steps) {
  return [steps = std::move(steps), at = std::size_t{0}](const Me& me) mutable {
    Decision decision = steps[at](me);
    while (decision.status == Status::succeeded && at + 1 < steps.size())
      decision = steps[++at](me);
    return decision;
  };
}

Behaviour priority(Behaviour need, Behaviour main) {
  return
      [need = std::move(need), fresh = std::move(main), main = Behaviour()](const Me& me) mutable {
        if (Decision urgent = need(me); urgent.status != Status::succeeded) {
          main = nullptr;
          return urgent;
        }
        if (!main) main = fresh;
        return main(me);
      };
}

Behaviour repeat(int most_tries, Behaviour attempt) {
  return [tries_left = most_tries, fresh = std::move(attempt),
          attempt = Behaviour()](const Me& me) mutable {
    if (!attempt) attempt = fresh;
    Decision decision = attempt(me);
    if (decision.status == Status::setback) {
      decision.status = --tries_left > 0 ? Status::running : Status::failed;
      attempt = nullptr;
    }
    return decision;
  };
}

}  // namespace umwelt
