#pragma once
#include "core/input.hpp"

namespace umwelt {

/// Carries tracking from the headset's frames to the simulation's ticks.
class Resampler {
 public:
  void add_frame(const Input& frame);
  /// What comes next does not follow from what came before, as after a pause.
  void break_off() { broken_ = true; }

  /// For a tick that falls `fraction` of the way from the frame before to the newest. It has
  /// the play area only if that is news.
  Input take(float fraction);
  /// What was taken, `fraction` of the way from the tick before to the last.
  [[nodiscard]] Tracking taken(float fraction) const;

 private:
  std::array<Tracking, 2> frames_;  ///< The one before, and the newest.
  std::array<Tracking, 2> ticks_;
  std::optional<Vec2> play_area_m_;
  std::optional<Vec2> told_area_m_;
  bool broken_ = true;
};

}  // namespace umwelt
