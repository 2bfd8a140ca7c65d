#pragma once
#include <map>
#include <span>

#include "sim/scene/scene.hpp"
#include "world/physics.hpp"

namespace umwelt {

/// Does to the world what a scene's timeline says.
class Timeline {
 public:
  /// The scene must outlive it.
  explicit Timeline(const Scene& scene);

  /// Sets off the entries that wait for this button.
  void answer(EntityId button, Tick now);
  /// The entries that fall due in this tick.
  [[nodiscard]] std::vector<const TimelineEntry*> due(Tick now) const;
  void step(Snapshot& world, Physics& physics);
  /// Makes a change now, whatever its time. One that takes time must outlive this.
  void apply(const TimelineEntry& entry, Snapshot& world, Physics& physics);

 private:
  /// A move that takes time.
  struct Glide {
    const TimelineEntry* entry;
    Transform from;
    Tick began;
  };

  /// False once it is over.
  static bool carry_on(const Glide& glide, Snapshot& world, Physics& physics);

  std::span<const TimelineEntry> responses_;
  std::multimap<Tick, const TimelineEntry*> to_come_;
  std::vector<Glide> glides_;
};

/// When the last change is complete.
Tick end_of(std::span<const TimelineEntry> timeline);
/// Each form that each thing has at some time in a scene.
std::vector<std::shared_ptr<const Thing>> all_forms(const Scene& scene);

}  // namespace umwelt
