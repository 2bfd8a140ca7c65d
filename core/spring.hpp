#pragma once
#include "core/geometry.hpp"
#include "core/time.hpp"

namespace umwelt {

/// The share of the way that an exponential ease with this time constant covers in a tick.
inline float ease_per_tick(float time_constant_s) {
  return 1 - std::exp(-tick_s / time_constant_s);
}

/// A critically damped follower of a float or a Vec3, stepped exactly.
template <class Value>
struct Spring {
  Value value;
  Value velocity;

  explicit Spring(const Value& start) : value(start), velocity(start * 0.0f) {}

  /// One tick. From rest, it covers 95 % of the way in `settle_s`.
  const Value& follow(const Value& goal, float settle_s) {
    const float rate = 4.75f / settle_s;
    const float decay = std::exp(-rate * tick_s);
    const Value error = value - goal;
    const Value drift = velocity + error * rate;
    value = goal + (error + drift * tick_s) * decay;
    velocity = (velocity - drift * (rate * tick_s)) * decay;
    return value;
  }
};

}  // namespace umwelt
