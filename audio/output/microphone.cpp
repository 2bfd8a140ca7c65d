#include "audio/output/microphone.hpp"

#include <stdexcept>

#include "audio/acoustics/bands.hpp"
#include "audio/output/openal.hpp"
#include "audio/output/quiet_stderr.hpp"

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
  std::unique_ptr<ALCdevice, decltype(&alcCaptureCloseDevice)> handle{
      alcCaptureOpenDevice(nullptr, VoiceMeter::rate_hz, AL_FORMAT_MONO16, VoiceMeter::rate_hz),
      alcCaptureCloseDevice};
};

Microphone::Microphone() {
  const QuietStderr quiet;
  device_ = std::make_unique<Device>();
  if (!device_->handle) throw std::runtime_error("no microphone opens");
  alcCaptureStart(device_->handle.get());
}

Microphone::~Microphone() = default;

std::vector<std::int16_t> Microphone::take_samples() {
  ALCint count = 0;
  alcGetIntegerv(device_->handle.get(), ALC_CAPTURE_SAMPLES, 1, &count);
  std::vector<std::int16_t> samples(static_cast<std::size_t>(count));
  if (count > 0) alcCaptureSamples(device_->handle.get(), samples.data(), count);
  return samples;
}

float Microphone::level_db() {
  meter_.add(take_samples());
  return meter_.level_db();
}

}  // namespace umwelt
