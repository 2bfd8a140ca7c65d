#pragma once
#include "actors/mind/doors/door_grasp.hpp"

namespace umwelt {

/// Take a door by its handle or edge and draw it open: toward her, stepping back out of its sweep,
/// or aside if it slides. A setback if it does not give, and a failure if she can get no hold.
class DoorPull {
 public:
  DoorPull(Doorway way, Side side);

  Decision operator()(const Me& me, const Leaf& seen);

  [[nodiscard]] bool gave() const { return gave_; }

 private:
  enum class Phase : std::uint8_t {
    stepping_up,
    lining_up,
    coming_on,
    closing,
    drawing,
    letting_go
  };

  void choose_stances(const Me& me, const Leaf& seen);
  Decision step_up(const Me& me, const Leaf& seen);
  Decision take_hold(const Me& me, const Leaf& seen);
  Decision draw(const Me& me, const Leaf& seen);
  Decision let_go(const Me& me, const Leaf& seen);
  [[nodiscard]] float felt_opening(const Me& me) const;
  [[nodiscard]] Intent standing_at(const Me& me, const Vec3& stance, const Vec3& hand) const;
  /// It is to catch the inner face.
  void ready_other_hand(const Me& me, Intent& intent) const;
  [[nodiscard]] bool holds(const Me& me, const Leaf& seen) const;
  void try_another_hold();
  void enter(Phase phase);

  Doorway way_;
  Side side_;
  Phase phase_ = Phase::stepping_up;
  Stopwatch in_phase_;
  std::optional<DoorGrasp> grasp_;
  int misses_ = 0;
  Transform leaf_from_wrist_;
  Vec3 first_stance_ = Vec3::Zero();
  Vec3 last_stance_ = Vec3::Zero();
  float from_ = 0;  ///< The opening when she took hold...
  float to_ = 0;    ///< ...the one at which she will let go...
  float best_ = 0;  ///< ...and the widest so far.
  Stopwatch since_best_;
  bool gave_ = false;
  Transform released_at_;
};

}  // namespace umwelt
