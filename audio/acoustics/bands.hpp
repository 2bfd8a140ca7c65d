#pragma once
#include "core/geometry.hpp"

namespace umwelt {

constexpr float speed_of_sound_mps = 343;

/// One number each for low, middle and high tones.
using Bands = Eigen::Array3f;
/// Where the bands meet.
constexpr float low_band_top_hz = 500;
constexpr float middle_band_top_hz = 2500;

inline float power_of(float level_db) { return std::pow(10.0f, level_db / 10); }
inline float decibels(float power) { return 10 * std::log10(std::max(power, 1e-30f)); }
/// The share of its power that a sound keeps.
inline Bands left_after(const Bands& loss_db) {
  return {power_of(-loss_db[0]), power_of(-loss_db[1]), power_of(-loss_db[2])};
}

/// Butterworth's filter of the second order, in state-variable form.
class LowPass {
 public:
  LowPass(float cutoff_hz, float rate_hz)
      : g_(std::tan(pi * std::min(cutoff_hz / rate_hz, 0.49f))),
        scale_(1 / (1 + g_ * (g_ + std::numbers::sqrt2_v<float>))) {}

  float operator()(float sample) {
    // The offset keeps silence from decaying into denormal numbers, which are slow.
    const float band = scale_ * (band_ + g_ * (sample + 1e-18f - low_));
    const float low = low_ + g_ * band;
    band_ = 2 * band - band_ + 1e-24f;
    low_ = 2 * low - low_;
    return low;
  }

 private:
  float g_;
  float scale_;
  float band_ = 0;
  float low_ = 0;
};

}  // namespace umwelt
