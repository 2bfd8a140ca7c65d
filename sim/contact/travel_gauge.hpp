#pragma once
#include <algorithm>
#include <array>

#include "core/time.hpp"

namespace umwelt {

/// Tells a limb that moves from tracking that jumps: an arm has to gain speed, and has a top speed.
class TravelGauge {
 public:
  static constexpr float fastest_mps = 15;

  /// Each tick, with how far the limb has gone in it.
  bool is_real(float travel_m) {
    const bool real = travel_m <= std::min(3 * std::min(last_m_[0], last_m_[1]) + sudden_m, most_m);
    last_m_ = {travel_m <= most_m ? travel_m : 0, last_m_[0]};
    return real;
  }

 private:
  static constexpr float sudden_m = 0.045f;
  static constexpr float most_m = fastest_mps * tick_s;

  std::array<float, 2> last_m_{};
};

}  // namespace umwelt
