#include "sim/contact/shove.hpp"

#include "core/pooled.hpp"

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

/// A door or a button goes as far as the hand is meant to, within about this long.
constexpr float giving_s = 0.07f;
constexpr float hardest_push_n = 80;

Press press_at(const Nearness& touch, const Vec3& beyond) {
  return {touch.position, -touch.normal, -touch.normal.dot(beyond) / giving_s, hardest_push_n};
}

}  // namespace

void shove(std::span<const SensorContact> contacts, const Vec3& beyond, const Snapshot& world,
           Physics& physics) {
  pooled::Vector<EntityId> shoved;
  pooled::Vector<std::pair<EntityId, Press>> presses;
  for (const SensorContact& contact : contacts) {
    const Thing& thing = *world.thing(contact.at.id)->thing;
    if (!thing.movable() || contact.at.normal.dot(beyond) >= 0) continue;
    if (thing.mounting) {
      presses.emplace_back(thing.id, press_at(contact.at, beyond));
    } else if (std::ranges::count(shoved, thing.id) == 0) {
      shoved.push_back(thing.id);
      shove_loose(thing, beyond, physics);
    }
  }
  for (auto& [thing, press] : presses) {
    press.most_n /= static_cast<float>(presses.size());
    physics.press(thing, press);
  }
}

}  // namespace umwelt
