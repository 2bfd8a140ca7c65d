#include "perception/touch/touch.hpp"

namespace umwelt {

void feel(const PersonState& person, bool touch, Feeling& feeling) {
  feeling.ground = person.ground;
  feeling.pose = person.pose;
  feeling.balance = person.balance;
  feeling.speaking = person.speaking != nullptr;
  for (const Side side : sides) {
    const HandState& hand = person.hands[side];
    FeltHand& felt = feeling.hands[side];
    felt.shape = hand.shape;
    if (!touch) continue;
    felt.touches = hand.contacts;
    felt.held = hand.held;
    felt.load_n = hand.load_n;
  }
}

void disguise(const Snapshot& world, Feeling& feeling) {
  const auto disguise_id = [&](EntityId& id) {
    if (const ThingState* state = world.thing(id)) id = state->thing->seems();
  };
  for (FeltHand& hand : feeling.hands) {
    disguise_id(hand.held);
    for (SensorContact& touch : hand.touches) disguise_id(touch.at.id);
  }
}

}  // namespace umwelt
