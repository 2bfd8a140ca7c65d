#pragma once
#include <cstdint>
#include <memory>

#include "audio/acoustics/waveform.hpp"
#include "world/sound.hpp"

namespace umwelt {

constexpr int sample_rate_hz = 48000;

/// Of any kind but `file`. Steps and impacts come in a few variants, as no two are quite alike.
std::shared_ptr<const Waveform> synthesised(SoundKind kind, std::uint64_t variant = 0);

}  // namespace umwelt
