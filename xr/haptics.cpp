#include "xr/haptics.hpp"

#include "world/mounting.hpp"

namespace umwelt {
namespace {

/// The pull on the hand beyond the thing's own weight.
float tug_n(const Snapshot& world, const HandState& hand) {
  const ThingState* held = world.thing(hand.held);
  if (held == nullptr) return 0;
  const float weight_n = held->thing->mounting ? 0 : held->thing->mass_kg * 9.81f;
  return std::max(hand.load_n.norm() - weight_n, 0.0f);
}

bool feels_click(const Snapshot& before, const Snapshot& after, const HandState& hand) {
  return std::ranges::any_of(hand.contacts, [&](const SensorContact& contact) {
    const ThingState* was = before.thing(contact.at.id);
    const ThingState* is = after.thing(contact.at.id);
    return was != nullptr && is != nullptr && is_button(*is->thing) &&
           is->thing->mounting->is_down(is->pose) && !is->thing->mounting->is_down(was->pose);
  });
}

float squeeze_n(const HandState& hand) {
  float sum_n = 0;
  for (const SensorContact& contact : hand.contacts) sum_n += contact.force_n;
  return sum_n;
}

bool is_on(Side side, Joint part) {
  return part >= joint(side, Limb::eye) && part <= joint(side, little_finger, 2);
}

/// A blow that is given or blocked is felt on that side, and one that is taken on both, for longer.
std::optional<Pulse> pulse_of(const Blow& blow, EntityId user, Side side) {
  const float strength = mix(0.5f, 1, saturate(blow.speed_mps / 8));
  if (blow.on == user && !blow.blocked) return Pulse{strength, 0.2f};
  if (blow.on == user && is_on(side, blow.part)) return Pulse{0.8f * strength, 0.06f};
  if (blow.by != user || !is_on(side, blow.with)) return std::nullopt;
  return blow.blocked ? Pulse{0.6f * strength, 0.04f} : Pulse{strength, 0.09f};
}

}  // namespace

std::optional<Pulse> pulse_between(const Snapshot& before, const Snapshot& after, Side side) {
  if (before.user() == nullptr || after.user() == nullptr) return std::nullopt;
  for (const Blow& blow : after.blows) {
    if (blow.tick <= before.tick) continue;
    if (const auto pulse = pulse_of(blow, after.user()->person->id, side)) return pulse;
  }
  const HandState& was = before.user()->hands[side];
  const HandState& is = after.user()->hands[side];
  if (is.held != was.held)
    return is.held == EntityId::none ? Pulse{0.2f, 0.02f} : Pulse{0.7f, 0.06f};
  if (feels_click(before, after, is) || feels_click(before, after, was)) return Pulse{0.9f, 0.015f};
  if (!is.contacts.empty() && was.contacts.empty()) return Pulse{0.3f, 0.02f};
  if (const float tug = tug_n(after, is); tug > 2) return Pulse{saturate(tug / 20), 0.03f};
  if (squeeze_n(is) > squeeze_n(was) + 0.3f) return Pulse{saturate(squeeze_n(is) / 100), 0.03f};
  return std::nullopt;
}

}  // namespace umwelt
