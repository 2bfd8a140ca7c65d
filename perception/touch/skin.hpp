#pragma once
#include <map>
#include <span>

#include "perception/percepts.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// A sphere sensor of the body meeting a thing or another person.
struct SkinContact {
  Joint part = Joint::hips;
  Nearness at;
  float speed_mps = 0;  ///< At which the two came together.
};

/// Sphere sensors over the whole of one person's body. Like skin, they answer to the start of a
/// touch and then grow used to it. The hands' own sensors feel things, and soles ignore the ground.
class SkinSense {
 public:
  explicit SkinSense(EntityId owner) : owner_(owner) {}

  /// The touches that begin in this tick, one for each thing or person. Call it in every tick.
  std::span<const SkinContact> new_contacts(const Snapshot& world);

 private:
  /// The sensors on one joint, in its frame.
  struct Patch {
    Joint part;
    Sphere whole;
    std::vector<Sphere> sensors;
  };
  /// The nearest that a sensor is to something.
  struct Approach {
    SkinContact contact;
    float earlier_gap_m = 0;
    Tick nearby_at = 0;
    std::optional<Tick> touched_at;
  };

  const std::vector<Patch>& patches_of(const Person& person);
  void feel_thing(const PersonState& self, const ThingState& thing);
  void feel_person(const PersonState& self, const PersonState& other);
  void note(Joint part, const Nearness& at);

  EntityId owner_;
  Tick now_ = 0;
  std::map<EntityId, std::vector<Patch>> bodies_;
  std::map<EntityId, Approach> approaches_;
  std::vector<SkinContact> new_;
};

/// The contact as a percept, in which look-alikes feel alike too.
Touched as_felt(const SkinContact& contact, const Snapshot& world);
/// By whoever gave it or took it.
Touched as_felt(const Blow& blow, EntityId by, const Snapshot& world);

}  // namespace umwelt
