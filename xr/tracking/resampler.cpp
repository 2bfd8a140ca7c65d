#include "xr/tracking/resampler.hpp"

#include "core/tracking.hpp"

namespace umwelt {

void Resampler::add_frame(const Input& frame) {
  broken_ = broken_ || frame.recentred;
  frames_ = {broken_ ? frame.tracking : frames_[1], frame.tracking};
  if (frame.play_area_m) play_area_m_ = frame.play_area_m;
}

Input Resampler::take(float fraction) {
  Input input{mix(frames_[0], frames_[1], fraction)};
  // The break is told with the first place after it, which is when the body seems to jump.
  input.recentred = broken_ && input.tracking.head_tracked;
  ticks_ = {broken_ ? input.tracking : ticks_[1], input.tracking};
  if (input.recentred) broken_ = false;
  if (play_area_m_ != told_area_m_) input.play_area_m = told_area_m_ = play_area_m_;
  return input;
}

Tracking Resampler::taken(float fraction) const { return mix(ticks_[0], ticks_[1], fraction); }

}  // namespace umwelt
