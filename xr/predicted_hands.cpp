#include "xr/predicted_hands.hpp"

namespace umwelt {

void predict_hands(Snapshot& world, const Tracking& consumed, const Tracking& newest) {
  if (world.user() == nullptr) return;
  PersonState& user = world.people[world.user() - world.people.data()];
  EntityId carried = EntityId::none;
  for (const Side side : sides) {
    if (!consumed.hands[side].tracked || !newest.hands[side].tracked) continue;
    const Transform since = newest.hands[side].wrist * consumed.hands[side].wrist.inverse();

    const Vec3 wrist = user.pose[joint(side, Limb::hand)].position;
    user.pose[joint(side, Limb::lower_arm)].position += since * wrist - wrist;
    const int last = index_of(joint(side, little_finger, 2));
    for (int i = index_of(joint(side, Limb::hand)); i <= last; ++i) {
      user.pose.joints[i] = since * user.pose.joints[i];
    }

    if (user.hands[side].held == carried) continue;  // In both hands, it follows the first.
    carried = user.hands[side].held;
    for (ThingState& state : world.things) {
      if (state.thing->id == carried) state.pose = since * state.pose;
    }
  }
}

}  // namespace umwelt
