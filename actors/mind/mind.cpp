#include "actors/mind/mind.hpp"

#include "actors/mind/hands/holding.hpp"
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
  reason_ = std::move(decision.reason);
  add_habits(me, decision.intent);
  return decision.intent;
}

void add_habits(const Me& me, Intent& intent) {
  for (const Side side : {right, left}) {
    if (!me.belief.holding(side) || intent.hands[side]) continue;
    const std::optional<Reach>& leader = intent.hands[other(side)];
    intent.hands[side] = leader && holds_with_both(me.belief)
                             ? other_hand_following(me.belief, other(side), *leader)
                             : carry(me, side);
  }
  for (const Side side : sides) {
    const Track* held = me.belief.find(me.belief.self().hands[side].held);
    if (held != nullptr && held->freedom != nullptr && !intent.hands[side])
      intent.hands[side] = Reach{me.belief.wrist(side), curled_hand(0)};
  }
  const Box about_the_feet(me.belief.here() - Vec3(2, 1, 2), me.belief.here() + Vec3(2, 0.6f, 2));
  intent.terrain = me.belief.fixtures_in(about_the_feet);
}

}  // namespace umwelt
