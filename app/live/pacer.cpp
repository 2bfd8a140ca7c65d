#include "app/live/pacer.hpp"

#include <algorithm>

#include "core/time.hpp"

namespace umwelt {

std::vector<float> Pacer::advance(double elapsed_s) {
  constexpr double catch_up_ticks = 4;
  constexpr double most_ticks = ticks_per_second / 5.0;
  const double allowed = std::min(usual_ticks_ + catch_up_ticks, most_ticks);
  const double ticks = std::clamp(elapsed_s * ticks_per_second, 0.0, allowed);
  usual_ticks_ += (ticks - usual_ticks_) / 2;

  std::vector<float> fractions;
  owed_ticks_ += ticks;
  while (owed_ticks_ >= 1) {
    owed_ticks_ -= 1;
    fractions.push_back(static_cast<float>(1 - owed_ticks_ / ticks));
  }
  return fractions;
}

}  // namespace umwelt
