#include "audio/output/microphone.hpp"

#include <stdexcept>

#include "audio/acoustics/bands.hpp"
#include "audio/output/openal.hpp"
#include "audio/output/pluggable.hpp"

namespace umwelt {

void VoiceMeter::add(std::span<const std::int16_t> samples) {
  constexpr float full_scale_voice_db = 90;
  constexpr float hum_db = 40;
  for (const std::int16_t sample : samples) {
    const double value = sample / 32768.0;
    sum_ += value;
    sum_of_squares_ += value * value;
    if (++count_ < rate_hz / 10) continue;
    // Many microphones rest off zero.
    const double variance = (sum_of_squares_ - sum_ * sum_ / count_) / count_;
    const float level_db = std::round(full_scale_voice_db + decibels(static_cast<float>(variance)));
    *this = {};
    level_db_ = level_db < hum_db ? 0 : level_db;
  }
}

struct Microphone::Device {
  Device() {
    if (handle) alcCaptureStart(handle.get());
  }
  [[nodiscard]] bool is_connected() const { return al::is_connected(handle.get()); }

  std::unique_ptr<ALCdevice, decltype(&alcCaptureCloseDevice)> handle{
      alcCaptureOpenDevice(nullptr, VoiceMeter::rate_hz, AL_FORMAT_MONO16, VoiceMeter::rate_hz),
      alcCaptureCloseDevice};
};

Microphone::Microphone() : device_(std::make_unique<Pluggable<Device>>()) {
  if (device_->get() == nullptr) throw std::runtime_error("no microphone opens");
}

Microphone::~Microphone() = default;

std::vector<std::int16_t> Microphone::take_samples() {
  const Device* device = device_->poll();
  // Whoever listens for a pause, or meters the level, must hear the silence.
  if (device == nullptr) return std::vector<std::int16_t>(VoiceMeter::rate_hz / ticks_per_second);
  ALCint count = 0;
  alcGetIntegerv(device->handle.get(), ALC_CAPTURE_SAMPLES, 1, &count);
  std::vector<std::int16_t> samples(static_cast<std::size_t>(count));
  if (count > 0) alcCaptureSamples(device->handle.get(), samples.data(), count);
  return samples;
}

float Microphone::level_db() {
  meter_.add(take_samples());
  return meter_.level_db();
}

bool Microphone::is_unplugged() const { return device_->is_unplugged(); }

}  // namespace umwelt
