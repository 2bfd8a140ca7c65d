#pragma once
#include <memory>
#include <string_view>
#include <vector>

#include "body/balance.hpp"
#include "body/expression.hpp"
#include "body/hand/closing.hpp"
#include "core/pooled.hpp"
#include "core/time.hpp"
#include "world/blow.hpp"
#include "world/bout.hpp"
#include "world/lighting.hpp"
#include "world/person.hpp"
#include "world/soft/dents.hpp"
#include "world/sound.hpp"
#include "world/thing.hpp"

namespace umwelt {

struct CrowdView;
struct FlockView;
struct Smoke;
struct Speaking;

struct ThingState {
  std::shared_ptr<const Thing> thing;
  Transform pose;  ///< World from model.

  /// The centre of its bounding box.
  [[nodiscard]] Vec3 centre() const { return pose * Vec3(thing->shape->bounds().center()); }
};

struct HandState {
  HandShape shape{};  ///< As surfaces let it be.
  pooled::Vector<SensorContact> contacts;
  EntityId held = EntityId::none;
  Vec3 load_n = Vec3::Zero();  ///< The held thing's pull on the hand: its weight, or a tug.
};

struct PersonState {
  std::shared_ptr<const Person> person;
  Transform ground;  ///< The point under the body, turned the way that it faces.
  Pose pose;
  Expression face{};
  std::array<HandState, 2> hands;
  Balance balance = Balance::steady;
  std::shared_ptr<const Speaking> speaking;  ///< Null while silent.
};

/// All that is true after a tick, for senses, pictures and records to read.
struct Snapshot {
  Tick tick = 0;
  std::vector<ThingState> things;  ///< By rising id. A removed thing is left out.
  /// Actors, passers-by and the user, by rising id; then the members of crowds who are full actors.
  std::vector<PersonState> people;
  std::vector<Sound> sounds;  ///< Made during this tick.
  std::vector<Bout> bouts;
  Lighting lighting;
  std::vector<Dented> dented;  ///< The soft balls that are out of shape.
  std::vector<Blow> blows;     ///< Of the last half second, the oldest first.
  // Each is null in a scene that has none.
  std::shared_ptr<const CrowdView> crowd;
  std::shared_ptr<const FlockView> flocks;
  std::shared_ptr<const Smoke> smoke;

  // Each gives null if there is none.
  [[nodiscard]] const ThingState* thing(EntityId id) const;
  [[nodiscard]] const ThingState* thing(std::string_view name) const;
  [[nodiscard]] const PersonState* person(EntityId id) const;
  [[nodiscard]] const PersonState* person(std::string_view name) const;
  [[nodiscard]] const PersonState* user() const;
  /// Of a thing or person that is there.
  [[nodiscard]] const std::string& name_of(EntityId id) const;

  /// Adds a thing, or replaces the one with its id.
  const ThingState& put(const ThingState& state);
};

/// `later`, with every pose taken `t` of the way from `earlier`'s. For drawing between ticks.
Snapshot mix(const Snapshot& earlier, const Snapshot& later, float t);

}  // namespace umwelt
