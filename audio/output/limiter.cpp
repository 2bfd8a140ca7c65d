#include "audio/output/limiter.hpp"

#include <algorithm>
#include <cmath>

#include "audio/acoustics/synthesis.hpp"

namespace umwelt {

void Limiter::process(std::span<float> stereo) {
  constexpr float ceiling = 0.9f;
  constexpr float recovery = 1 + 1 / (0.25f * sample_rate_hz);  // 35 dB a second.
  for (std::size_t i = 0; i + 1 < stereo.size(); i += 2) {
    float held = window_[newest_].held * recovery;
    newest_ = (newest_ + 1) % window_.size();
    const float peak = std::max({std::abs(stereo[i]), std::abs(stereo[i + 1]), ceiling});
    window_[newest_] = {stereo[i], stereo[i + 1], ceiling / peak, 0};
    float sum = 0;
    for (const Frame& frame : window_) {
      held = std::min(held, frame.allowed);
      sum += frame.held;
    }
    window_[newest_].held = held;

    // Every gain in the mean has allowed for the oldest frame.
    const float gain = (sum + held) / static_cast<float>(window_.size());
    const Frame& oldest = window_[(newest_ + 1) % window_.size()];
    stereo[i] = oldest.left * gain;
    stereo[i + 1] = oldest.right * gain;
  }
}

}  // namespace umwelt
