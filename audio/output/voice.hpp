#pragma once
#include <vector>

#include "audio/acoustics/emission.hpp"
#include "audio/acoustics/passage.hpp"
#include "audio/acoustics/synthesis.hpp"

namespace umwelt {

/// The level that comes out with a mean square of 1, which puts normal speech at -20 dBFS.
constexpr float full_scale_db = 80;

/// One sound as it arrives by one way. Each sample is the one that left the source as long ago as
/// the way takes, so the delay and the Doppler shift come of themselves.
class Voice {
 public:
  /// It begins at the tick `now`, fading in if the sound is already there.
  Voice(const Emission& emission, const Way& way, const Vec3& ear, Tick now);

  /// Whether it can change to this way and not be heard to slide.
  [[nodiscard]] bool can_become(const Way& way) const;
  void aim(const Way& way) { wanted_ = way; }
  /// It fades, and then has ended.
  void release() { is_released_ = true; }

  /// The samples of the tick that ends `now`.
  std::vector<float> render(const Emission& emission, const Waveform& waveform, const Vec3& ear,
                            Tick now, int frames);

  [[nodiscard]] bool is_released() const { return is_released_; }
  [[nodiscard]] bool has_ended() const { return is_released_ && (amplitude_ == 0).all(); }
  [[nodiscard]] const Vec3& direction() const { return direction_; }
  [[nodiscard]] float detour_m() const { return detour_m_; }

 private:
  Way wanted_;
  bool is_released_ = false;
  float detour_m_;
  Vec3 direction_;
  double age_s_;
  Bands amplitude_;
  LowPass low_{low_band_top_hz, sample_rate_hz};
  LowPass middle_{middle_band_top_hz, sample_rate_hz};
};

}  // namespace umwelt
