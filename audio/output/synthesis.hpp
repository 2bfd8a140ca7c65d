#pragma once
#include <cstdint>
#include <vector>

#include "world/snapshot.hpp"

namespace umwelt {

constexpr int sample_rate_hz = 48000;

/// One channel, with a peak of 1.
struct Clip {
  std::vector<float> samples;
  float rms = 0;  ///< Over its first 125 ms, which is how long a sound level meter listens.
};

/// No two variants are quite alike, as no two steps are.
Clip synthesise(SoundKind kind, std::uint64_t variant);

}  // namespace umwelt
