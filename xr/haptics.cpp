#include "xr/haptics.hpp"

namespace umwelt {
namespace {

/// The pull on the hand beyond the thing's own weight.
float tug_n(const Snapshot& world, const HandState& hand) {
  const ThingState* held = world.thing(hand.held);
  if (held == nullptr) return 0;
  return std::max(hand.load_n.norm() - held->thing->mass_kg * 9.81f, 0.0f);
}

}  // namespace

std::optional<Pulse> pulse_between(const Snapshot& before, const Snapshot& after, Side side) {
  if (before.user() == nullptr || after.user() == nullptr) return std::nullopt;
  const HandState& was = before.user()->hands[side];
  const HandState& is = after.user()->hands[side];
  if (is.held != was.held)
    return is.held == EntityId::none ? Pulse{0.2f, 0.02f} : Pulse{0.7f, 0.06f};
  if (!is.contacts.empty() && was.contacts.empty()) return Pulse{0.3f, 0.02f};
  if (const float tug = tug_n(after, is); tug > 2) return Pulse{saturate(tug / 20), 0.03f};
  return std::nullopt;
}

}  // namespace umwelt
