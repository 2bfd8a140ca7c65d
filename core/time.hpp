#pragma once
#include <cmath>
#include <cstdint>

namespace umwelt {

/// Simulated time, in fixed steps since the run began.
using Tick = std::int64_t;

constexpr int ticks_per_second = 90;
constexpr float tick_s = 1.0f / ticks_per_second;

constexpr double seconds_at(Tick tick) { return static_cast<double>(tick) / ticks_per_second; }
constexpr float seconds_in(Tick ticks) { return static_cast<float>(ticks) * tick_s; }
inline Tick ticks_in(double seconds) { return std::llround(seconds * ticks_per_second); }

}  // namespace umwelt
