#include "sim/buttons.hpp"

#include "world/mounting.hpp"

namespace umwelt {
namespace {

/// It must be up for this long between presses, so that a trembling finger presses once.
constexpr Tick debounce = ticks_per_second / 6;
constexpr float click_db = 55;

/// Empty if no hand touches it: a ball can press a button.
std::string presser_of(EntityId button, const Snapshot& world) {
  for (const PersonState& person : world.people) {
    for (const HandState& hand : person.hands) {
      for (const SensorContact& contact : hand.contacts) {
        if (contact.at.id == button) return person.person->name;
      }
    }
  }
  return {};
}

}  // namespace

std::vector<EntityId> Buttons::step(Snapshot& world, std::vector<Event>& events) {
  std::vector<EntityId> pressed;
  for (const ThingState& state : world.things) {
    const Thing& thing = *state.thing;
    if (!is_button(thing) || !thing.mounting->is_down(state.pose)) continue;
    const auto [last, is_first] = last_down_.try_emplace(thing.id, world.tick);
    if (is_first || world.tick - last->second > debounce) {
      pressed.push_back(thing.id);
      world.sounds.push_back({SoundKind::click, thing.id, state.centre(), click_db});
      events.push_back({world.tick, presser_of(thing.id, world), "pressed", thing.name, {}});
    }
    last->second = world.tick;
  }
  return pressed;
}

}  // namespace umwelt
