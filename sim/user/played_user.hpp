#pragma once
#include "actors/mind/behaviour.hpp"
#include "actors/motion/motion.hpp"
#include "core/input.hpp"
#include "sim/contact/surroundings.hpp"

namespace umwelt {

/// Plays a person with an actor's behaviours and motion, and gives the tracking that they would.
/// It stands for someone outside the simulation, so its belief is simply the truth.
class PlayedUser {
 public:
  explicit PlayedUser(const Snapshot& world);

  /// Call first in each tick.
  Me observe(const Snapshot& world);
  /// Then this.
  Tracking perform(Intent intent, const Snapshot& world);

  /// As last observed.
  [[nodiscard]] Me me() const;
  /// Whether someone else has had hold of that hand's thing for a moment.
  [[nodiscard]] bool is_time_to_let_go(Side side) const;
  [[nodiscard]] const Vec3& first_facing() const { return first_facing_; }

 private:
  std::shared_ptr<const Person> person_;
  Vec3 first_facing_;
  Motion motion_;
  WantedPose body_;
  Belief belief_;
  Feeling feeling_;
  Surroundings near_;
  std::array<float, 2> shared_s_{};
};

}  // namespace umwelt
