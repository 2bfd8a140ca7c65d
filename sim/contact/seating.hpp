#pragma once
#include "body/hand/trial_grasp.hpp"

namespace umwelt {

/// A user cannot feel a virtual thing, so their hand seldom closes just where it would hold.
/// When it starts to close with a thing in its hollow, this finds the nearest pose that does hold,
/// for the drawn hand to slide to. The thing stays where it is.
class Seating {
 public:
  /// `surfaces` are those near the hand; the first `movable` of them can be picked up.
  void step(const HandRig& rig, const Transform& tracked, const Transform& drawn, float curl,
            Surfaces surfaces, std::size_t movable);
  void cancel();

  /// Where the drawn hand should go, if anywhere but where it is tracked.
  [[nodiscard]] std::optional<Transform> seat(Surfaces surfaces) const;
  [[nodiscard]] bool searching() const { return thing_ != EntityId::none && !thing_from_seat_; }

 private:
  void search(const HandRig& rig, const Transform& drawn, Surfaces surfaces);

  float settled_curl_ = 1;  ///< Lags behind the curl, which shows when the hand is closing.
  bool tried_ = false;      ///< In this closing.
  EntityId thing_ = EntityId::none;
  Transform closed_at_;
  int next_trial_ = 0;
  std::optional<Transform> thing_from_seat_;
};

}  // namespace umwelt
