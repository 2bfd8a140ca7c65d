#pragma once
#include "body/hand/trial_grasp.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// A user cannot feel a virtual thing, so their hand seldom closes just where it would hold.
/// When it starts to close with a thing at its palm or between its fingertips, this finds the
/// nearest pose that does hold, for the drawn hand to slide to. The thing stays where it is.
class Seating {
 public:
  explicit Seating(const HandRig& rig) : rig_(rig), styles_(rig) {}

  /// Each tick, first.
  void follow(const HandShape& tracked);
  /// Each tick in which the hand is empty.
  void look_for_seat(const Transform& tracked, const Transform& drawn, Surfaces near,
                     const Snapshot& world);
  /// Once the hand holds.
  void leave_seat();

  /// Where the drawn hand should go, if anywhere but where it is tracked.
  [[nodiscard]] std::optional<Transform> seat(Surfaces surfaces) const;
  [[nodiscard]] bool searching() const { return thing_ != EntityId::none && !thing_from_seat_; }
  /// The fingers, while the hand waits for its seat.
  [[nodiscard]] const HandShape& open_shape() const { return style_ ? style_->open : settled_; }
  /// And from then on. A seat holds only if they close as they did in its trial.
  [[nodiscard]] const HandShape& closing_shape() const {
    return style_ ? style_->closed : tracked_;
  }

 private:
  [[nodiscard]] std::optional<Nearness> sensed(const Transform& tracked, Surfaces near,
                                               const Snapshot& world) const;
  [[nodiscard]] std::vector<GripStyle> styles_for(const Shape& thing) const;
  [[nodiscard]] bool holds_as_it_is(const Transform& drawn, Surfaces surfaces) const;
  void search(Surfaces surfaces, const Snapshot& world);
  [[nodiscard]] bool meets_another_hand(const TrialGrasp& grasp, const Snapshot& world) const;

  HandRig rig_;
  GripStyles styles_;
  HandShape tracked_ = curled_hand(1);
  HandShape settled_ = curled_hand(1);  ///< Lags behind a closing hand.
  bool tried_ = false;                  ///< In this closing.

  EntityId thing_ = EntityId::none;
  Transform closed_at_;
  float closed_from_ = 0;
  float most_closed_ = 0;
  std::vector<GripStyle> to_try_;
  int next_trial_ = 0;
  /// One that holds but would lie on someone's fingers.
  std::optional<std::pair<Transform, GripStyle>> second_best_;
  std::optional<Transform> thing_from_seat_;
  std::optional<GripStyle> style_;
};

}  // namespace umwelt
