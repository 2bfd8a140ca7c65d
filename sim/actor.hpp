#pragma once
#include <deque>

#include "actors/mind/mind.hpp"
#include "actors/motion/motion.hpp"
#include "perception/vision/eye.hpp"
#include "sim/event.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

/// One actor's way from the world to a wanted pose. Only `sense` is shown the world.
class Actor {
 public:
  Actor(const ActorSetup& setup, std::shared_ptr<const Person> person, const Scene& scene);

  [[nodiscard]] bool looks_at(Tick tick) const;

  void sense(const Snapshot& world, const VisibleWorld& visible);
  void believe();
  void decide();
  void move();

  [[nodiscard]] const WantedPose& wanted() const { return wanted_; }
  [[nodiscard]] const Belief& belief() const { return belief_; }
  [[nodiscard]] const Mind& mind() const { return mind_; }
  [[nodiscard]] const View& view() const;
  /// What she has seen and lost since this was last emptied.
  std::vector<Event>& events() { return events_; }

 private:
  struct InSight {
    std::string_view name;
    Tick last_seen;
  };

  void report(const Glance& glance);

  std::shared_ptr<const Person> person_;
  Senses senses_;
  float walk_speed_mps_;
  WalkStyle style_;
  Tick reaction_;
  Tick glance_phase_;
  std::optional<Eye> eye_;

  Tick now_ = 0;
  Feeling feeling_;
  std::deque<Glance> on_their_way_;  ///< Seen, but not yet reacted to.
  Glance spare_;
  std::map<EntityId, InSight> in_sight_;
  std::vector<Event> events_;

  Belief belief_;
  Mind mind_;
  Intent intent_;
  Motion motion_;
  WantedPose wanted_;
};

}  // namespace umwelt
