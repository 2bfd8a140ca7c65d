#include "sim/contact/hand_log.hpp"

#include <utility>

namespace umwelt {
namespace {

/// Only the ends of thumb and the first two fingers touch, and they are near each other.
bool is_pinch(std::span<const SensorContact> contacts, EntityId thing) {
  Box tips;
  for (const SensorContact& contact : contacts) {
    if (contact.at.id != thing) continue;
    if (digit_of(contact.sensor) > middle_finger || contact.sensor % sensors_per_finger < 2)
      return false;
    tips.extend(contact.at.position);
  }
  return tips.diagonal().norm() < 1.2f * widest_pinch_m;
}

Event grasped(const Person& owner, const std::array<HandContact, 2>& hands, const Thing& thing,
              Tick now) {
  std::vector<std::string> sensors;
  std::string grip;
  for (const Side side : sides) {
    const HandState& hand = hands[side].state();
    if (hand.held != thing.id) continue;
    const char* alone = is_pinch(hand.contacts, thing.id) ? "pinch" : "one_hand";
    grip = grip.empty() ? alone : "two_hands";
    for (const SensorContact& contact : hand.contacts) {
      std::string name = sensor_name(side, contact.sensor);
      if (contact.at.id == thing.id && std::ranges::count(sensors, name) == 0) {
        sensors.push_back(std::move(name));
      }
    }
  }
  return {now, owner.name, "grasped", thing.name, {{"grip", grip}, {"contacts", sensors}}};
}

}  // namespace

void HandLog::step(const Person& owner, const std::array<HandContact, 2>& hands,
                   const Snapshot& world, std::vector<Event>& events) {
  const auto holds = [&](Side side, const Thing& thing) {
    return hands[side].state().held == thing.id;
  };
  for (const Side side : sides) {
    if (feels_) note_touches(owner, side, hands[side].state(), world, events);
    if (!held_[side] || holds(side, *held_[side])) continue;
    // A thing is let go when the last hand leaves it.
    const std::shared_ptr<const Thing> thing = std::exchange(held_[side], nullptr);
    if (held_[other(side)] == thing || holds(other(side), *thing)) continue;
    events.push_back(
        {world.tick, owner.name, hands[side].was_torn() ? "dropped" : "released", thing->name, {}});
  }
  for (const Side side : sides) {
    const ThingState* state = world.thing(hands[side].state().held);
    if (state == nullptr || held_[side]) continue;
    for (const Side holder : sides) {
      if (holds(holder, *state->thing)) held_[holder] = state->thing;
    }
    events.push_back(grasped(owner, hands, *state->thing, world.tick));
  }
}

void HandLog::note_touches(const Person& owner, Side side, const HandState& hand,
                           const Snapshot& world, std::vector<Event>& events) {
  // A touch that breaks off for less than this is still the same touch.
  constexpr Tick pause = ticks_per_second / 4;
  std::vector<std::pair<EntityId, Tick>>& touched = last_touched_[side];
  std::erase_if(touched, [&](const auto& touch) { return world.tick - touch.second > pause; });
  for (const SensorContact& contact : hand.contacts) {
    const auto known = std::ranges::find(touched, contact.at.id, &std::pair<EntityId, Tick>::first);
    if (known != touched.end()) {
      known->second = world.tick;
      continue;
    }
    touched.emplace_back(contact.at.id, world.tick);
    events.push_back({world.tick,
                      owner.name,
                      "touched",
                      world.thing(contact.at.id)->thing->name,
                      {{"part", sensor_name(side, contact.sensor)}}});
  }
}

}  // namespace umwelt
