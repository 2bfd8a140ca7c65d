#pragma once
#include <memory>
#include <vector>

#include "actors/crowd/crowd.hpp"
#include "core/hash.hpp"
#include "core/input.hpp"
#include "core/pooled.hpp"
#include "sim/event.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

class Soundscape;

/// The crowds' part of a tick. Every ninth it tells them what there is to perceive and steps them;
/// in each it puts them in the snapshot. Everyone in `Snapshot::people` is an outsider to them.
class CrowdStage {
 public:
  /// The scene must have crowds.
  CrowdStage(const Scene& scene, Snapshot& world);

  /// It shares its work among the threads of the arena that it is called in.
  void step(const Input& input, const Soundscape& sounds, Snapshot& world,
            std::vector<Event>& events);

  /// From the next snapshot on she is `away`, until she is put back where her actor then stands.
  void take_out(std::size_t member);
  void keep_up(std::size_t member, const Transform& ground, const Vec3& velocity_mps);
  void put_back(std::size_t member, const Transform& ground, const Vec3& velocity_mps);
  [[nodiscard]] const crowd::Crowd& crowd() const { return crowd_; }
  void add_to(Hash& hash) const;

 private:
  void note_outsiders(const Snapshot& world);
  void note_passages();
  void restate(std::size_t member);
  void show(Snapshot& world) const;

  crowd::Crowd crowd_;
  pooled::Vector<crowd::Outsider> outsiders_;
  pooled::Vector<EntityId> outsider_ids_;
  std::shared_ptr<CrowdView> view_;  ///< Of this step, at its start.
};

}  // namespace umwelt
