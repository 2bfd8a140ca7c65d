#pragma once

#include "actors/flock/flier.hpp"
#include "core/hash.hpp"
#include "core/pooled.hpp"
#include "sim/event.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

class Soundscape;

/// The birds' part of a tick: shows them what there is to perceive, moves them, and puts them in
/// the snapshot.
class FlockStage {
 public:
  /// The scene must have flocks.
  FlockStage(const Scene& scene, Snapshot& world);

  void step(const Soundscape& sounds, Snapshot& world, std::vector<Event>& events);
  void add_to(Hash& hash) const;

 private:
  void note_walkers(const Snapshot& world);
  void show(Snapshot& world) const;

  std::shared_ptr<const FlocksSetup> setup_;
  std::shared_ptr<const std::vector<std::string>> names_;
  std::vector<std::vector<flock::Flier>> flocks_;
  std::vector<flock::Walker> walkers_;
  pooled::Map<EntityId, Vec3> last_places_;  ///< Of the people.
};

}  // namespace umwelt
