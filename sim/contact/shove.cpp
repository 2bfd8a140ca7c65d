#include "sim/contact/shove.hpp"

namespace umwelt {
namespace {

/// A hand rests against a light thing, and pushes it only when it is meant to go this much further.
constexpr float slack_m = 0.07f;

void shove_loose(const Thing& thing, const Vec3& beyond, Physics& physics) {
  const float firmness = smoothstep(slack_m, 2 * slack_m, beyond.norm());
  if (firmness == 0) return;
  const float weight_n = thing.mass_kg * gravity_mps2;
  physics.push(thing.id, beyond.normalized() * (firmness * std::min(3 * weight_n, 60.0f)));
}

}  // namespace

void shove(std::span<const SensorContact> contacts, const Vec3& beyond, const Snapshot& world,
           Physics& physics) {
  std::vector<EntityId> shoved;
  for (const SensorContact& contact : contacts) {
    const Thing& thing = *world.thing(contact.at.id)->thing;
    if (!thing.movable() || contact.at.normal.dot(beyond) >= 0 ||
        std::ranges::count(shoved, thing.id) > 0) {
      continue;
    }
    shoved.push_back(thing.id);
    shove_loose(thing, beyond, physics);
  }
}

}  // namespace umwelt
