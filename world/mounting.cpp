#include "world/mounting.hpp"

namespace umwelt {
namespace {

/// The share of the way at a share of the time: steady, but for `ramp` of it at each end.
float eased(float time, float ramp) {
  if (time > 0.5f) return 1 - eased(1 - time, ramp);
  return (time < ramp ? time * time / (2 * ramp) : time - ramp / 2) / (1 - ramp);
}

}  // namespace

float Round::length_m() const {
  float sum_m = 0;
  for (std::size_t i = 1; i < path.size(); ++i) sum_m += (path[i] - path[i - 1]).norm();
  return sum_m;
}

Vec3 Round::place_at(double time_s) const {
  constexpr float getting_going_s = 0.6f;
  const double leg_s = pause_s + seconds;
  const float time = saturate((static_cast<float>(std::fmod(time_s, leg_s)) - pause_s) / seconds);
  const bool stops = !loops || pause_s > 0;
  const float share = stops ? eased(time, std::min(getting_going_s / seconds, 0.5f)) : time;
  const bool backward = !loops && std::fmod(time_s, 2 * leg_s) >= leg_s;
  float left_m = length_m() * (backward ? 1 - share : share);
  for (std::size_t i = 1; i < path.size(); ++i) {
    const float span_m = (path[i] - path[i - 1]).norm();
    if (left_m < span_m) return mix(path[i - 1], path[i], left_m / span_m);
    left_m -= span_m;
  }
  return path.back();
}

}  // namespace umwelt
