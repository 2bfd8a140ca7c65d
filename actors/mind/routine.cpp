#include "actors/mind/routine.hpp"

#include "actors/mind/hands/holding.hpp"

namespace umwelt {

void Routine::add(const Me& me, Intent& intent) {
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
  const Vec3& here = me.belief.here();
  const Tick glance = me.belief.last_glance().tick;
  if (!terrain_ || terrain_->glance != glance || (terrain_->about - here).norm() > 0.15f) {
    const Box about_the_feet(here - Vec3(2, 1, 2), here + Vec3(2, 0.6f, 2));
    terrain_ = {glance, here, me.belief.fixtures_in(about_the_feet)};
  }
  intent.terrain = terrain_->surfaces;
}

}  // namespace umwelt
