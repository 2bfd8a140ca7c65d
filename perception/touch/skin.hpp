#pragma once
#include <map>
#include <span>

#include "core/pooled.hpp"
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
  /// A row of sensors along one part of a body.
  struct Patch {
    BodyPart along;
    int sensor_count;
    float radius_m;  ///< Of a ball that holds them all.
    float reach_m;   ///< Of one about the part's joint.
  };
  /// A patch where it is now.
  struct Placed {
    Placed(const Patch& patch, const Pose& pose);
    [[nodiscard]] Sphere sensor(int index) const;

    Joint part;
    int sensor_count;
    Sphere whole, first, last;
  };
  /// The nearest that a sensor is to something.
  struct Approach {
    SkinContact contact;
    float earlier_gap_m = 0;
    Tick nearby_at = 0;
    std::optional<Tick> touched_at;
  };

  static std::vector<Patch> patches_of(const Skeleton& skeleton);
  /// Those of its patches that may reach into the region.
  pooled::Vector<Placed> placed(const PersonState& person, const std::optional<Box>& region);
  void feel_thing(std::span<const Placed> own, float ground_y, const ThingState& thing);
  void feel_person(std::span<const Placed> own, const Box& reach, const PersonState& other);
  void note(Joint part, const Nearness& at);

  EntityId owner_;
  Tick now_ = 0;
  std::map<EntityId, std::vector<Patch>> bodies_;
  pooled::Map<EntityId, Approach> approaches_;
  std::vector<SkinContact> new_;
};

/// The contact as a percept, in which look-alikes feel alike too.
Touched as_felt(const SkinContact& contact, const Snapshot& world);
/// By whoever gave it or took it.
Touched as_felt(const Blow& blow, EntityId by, const Snapshot& world);

}  // namespace umwelt
