#pragma once
#include "actors/mind/doors/leaf.hpp"
#include "core/random.hpp"

namespace umwelt {

/// Tries holds on a door in thought, a few each tick: on its handle, or else on its edge.
class DoorGrasp {
 public:
  /// She stands before the face that looks along `outward`.
  DoorGrasp(const Me& me, Side side, const Leaf& leaf, const Vec3& outward);

  void advance(const Me& me);
  [[nodiscard]] bool finished() const;
  /// The wrist, in the frame of the door's model. Nothing if no hold would do.
  [[nodiscard]] const std::optional<Transform>& best() const { return best_; }

 private:
  /// A place to close the hand on.
  Vec3 propose_aim(const Me& me);

  Side side_;
  Leaf leaf_;
  Vec3 outward_;
  std::vector<Vec3> handle_;
  std::vector<Surface> surfaces_;
  Random random_;
  int ticks_ = 0;
  std::optional<Transform> best_;
  float best_cost_ = 0;
};

}  // namespace umwelt
