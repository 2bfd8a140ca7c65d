#include "actors/mind/mind.hpp"

#include "actors/mind/manners.hpp"

namespace umwelt {
namespace {

/// She has fallen further than any floor could be.
bool is_lost(const Feeling& self) {
  constexpr float abyss_m = 19;
  return self.balance == Balance::down &&
         self.ground.position.y() - self.pose[Joint::hips].position.y() > abyss_m;
}

}  // namespace

Mind::Mind(std::vector<TaskOrder> orders, bool repeats, Starter start, Overseer overseer)
    : orders_(std::move(orders)),
      repeats_(repeats && !orders_.empty()),
      start_(std::move(start)),
      overseer_(std::move(overseer)) {}

Intent Mind::decide(Me me) {
  me.doors = &doors_;
  ending_.reset();
  if (!current_ && (repeats_ || next_ < orders_.size())) {
    current_ = start_(orders_[next_ % orders_.size()]);
  }
  const Behaviour idle = [](const Me& self) { return act(at_ease(self), "nothing to do"); };
  const Behaviour& free = pastime_ ? pastime_ : idle;
  const Behaviour& task = current_ ? current_ : free;
  Decision decision = overseer_ ? overseer_(me, task) : task(me);
  if (current_ && is_lost(me.belief.self())) {
    decision = fail("fell off the edge of the world");
    repeats_ = false;
  }
  if (decision.status != Status::running) {
    ending_ = {next_++, decision.status == Status::succeeded};
    current_ = nullptr;
  }
  reason_ = decision.reason;
  routine_.add(me, decision.intent);
  return std::move(decision.intent);
}

}  // namespace umwelt
