#pragma once
#include "perception/gestures/gesture.hpp"
#include "perception/gestures/limb_signs.hpp"

namespace umwelt {

/// Watches one limb. It gives a cue as soon as a strike seems likely, and confirms the strike when
/// that has lasted and its kind is plain.
class StrikeWatch {
 public:
  explicit StrikeWatch(StrikingLimb limb) : limb_(limb) {}

  /// The legs go first, so that `reading` tells an arm of any kick.
  void step(const Sketcher& sketcher, const GestureNetworks& networks, GestureReading& reading);

 private:
  struct Suspicion {
    Gesture gesture;
    double likely_s = 0;   ///< When it last seemed so.
    float evidence_s = 0;  ///< For how long, with each moment counted by its odds.
    std::optional<double> sure_s;
    Vec3 kinds = Vec3::Zero();  ///< The odds of straight, hook and uppercut.
  };

  void weigh(const Sketch& now, const Signs& odds, const Vec3& to_go);
  /// What it is, once that can be said.
  [[nodiscard]] std::optional<Strike> verdict(const Sketcher& sketcher, float odds) const;

  StrikingLimb limb_;
  std::optional<Suspicion> suspicion_;
  std::optional<double> confirmed_s_;
  double kicked_s_ = -1e9;
};

}  // namespace umwelt
