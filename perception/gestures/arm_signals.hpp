#pragma once
#include "perception/gestures/hand_sign.hpp"
#include "perception/gestures/sketch.hpp"
#include "perception/gestures/to_and_fro.hpp"

namespace umwelt {

/// Watches both arms for a guard, and each for a stop, a point, an offer, a wave and a beckon.
class ArmSignals {
 public:
  /// `reading` already has this glimpse's strikes.
  void step(const Sketch& sketch, const Glimpse& glimpse, const std::array<HandWatch, 2>& hands,
            GestureReading& reading);

 private:
  /// Vectors are as `Sketch::own` has them, and lengths in arm lengths.
  struct Arm {
    double seen_s = -1e9;
    Vec3 reach = Vec3::Zero();
    float from_head = 0;
    Vec3 forearm = Vec3::Zero();  ///< Unit, and so is `along`.
    Vec3 along = Vec3::Zero();
    std::optional<Vec3> palm;
    std::optional<HandSign> sign;
    std::optional<float> straightness;

    Vec3 resting_at = Vec3::Zero();
    double resting_since_s = 0;
    ToAndFro fingertips;
    std::optional<Vec3> usual_palm;
    float waving = 0;  ///< How well the last swing fitted, and likewise `beckoning`.
    float beckoning = 0;

    Spell stop, point, offer, wave, beckon;
  };

  void follow(Side side, const Sketch& sketch, const GlimpsedHand& hand);
  void judge_swing(Side side, double time_s);
  void read_guard(const Sketch& sketch, GestureReading& reading);
  void read_held(Side side, const Sketch& sketch, GestureReading& reading);
  void read_swung(Side side, const Sketch& sketch, GestureReading& reading);
  // Each is from 0 to 1: how well the arm's pose fits.
  [[nodiscard]] float as_covering(Side side) const;
  [[nodiscard]] float as_leading(Side side) const;
  [[nodiscard]] float as_guard() const;
  [[nodiscard]] float as_stop(Side side) const;
  [[nodiscard]] float as_point(Side side) const;
  [[nodiscard]] float as_offer(Side side) const;

  std::array<Arm, 2> arms_;
  Spell guard_;
  double struck_s_ = -1e9;
  Vec3 chest_ = Vec3::Zero();
  Vec3 velocity_ = Vec3::Zero();  ///< Of the body, in arm lengths a second.
};

}  // namespace umwelt
