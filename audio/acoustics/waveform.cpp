#include "audio/acoustics/waveform.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "core/time.hpp"

namespace umwelt {
namespace {

constexpr std::size_t meter_ticks = ticks_per_second / 8;

/// The mean square in each tick.
std::vector<float> power_by_tick(const Waveform& waveform) {
  const double per_tick = waveform.rate_hz / double{ticks_per_second};
  const auto tick_of = [&](std::size_t sample) {
    return static_cast<std::size_t>(static_cast<double>(sample) / per_tick);
  };
  std::vector<float> power(tick_of(waveform.samples.size() - 1) + 1);
  for (std::size_t i = 0; i < waveform.samples.size(); ++i) {
    power[tick_of(i)] += waveform.samples[i] * waveform.samples[i] / static_cast<float>(per_tick);
  }
  return power;
}

/// What a meter will read for the sound from each tick on. A knock thus has its whole level as it
/// begins; the tick's own power keeps the silence before it from having that level too.
std::vector<float> metered(std::span<const float> power) {
  const std::size_t window = std::min(meter_ticks, power.size());
  std::vector<float> readings;
  for (; !power.empty(); power = power.subspan(1)) {
    const auto ahead = power.first(std::min(window, power.size()));
    const float sum = std::accumulate(ahead.begin(), ahead.end(), 0.0f);
    readings.push_back(std::min(sum / static_cast<float>(window), 4 * power.front()));
  }
  return readings;
}

Bands spectrum_of(const Waveform& waveform) {
  LowPass low(low_band_top_hz, waveform.rate_hz);
  LowPass middle(middle_band_top_hz, waveform.rate_hz);
  Eigen::Array3d below = Eigen::Array3d::Zero();
  for (const float sample : waveform.samples) {
    below += Eigen::Array3d(low(sample), middle(sample), sample).square();
  }
  const Eigen::Array3d within =
      Eigen::Array3d(below[0], below[1] - below[0], below[2] - below[1]).max(1e-20);
  return (within / within.sum()).cast<float>();
}

bool is_seamless(std::span<const float> samples) {
  float steepest = 0;
  for (std::size_t i = 1; i < std::min<std::size_t>(samples.size(), 256); ++i) {
    steepest = std::max(steepest, std::abs(samples[i] - samples[i - 1]));
  }
  return std::abs(samples.front() - samples.back()) <= 1.5f * steepest;
}

}  // namespace

Waveform make_waveform(std::string name, std::vector<float> samples, float rate_hz) {
  Waveform waveform{std::move(name), std::move(samples), rate_hz};
  waveform.loudness = metered(power_by_tick(waveform));
  const float loudest = std::max(std::ranges::max(waveform.loudness), 1e-12f);
  for (float& power : waveform.loudness) power /= loudest;
  for (float& sample : waveform.samples) sample /= std::sqrt(loudest);
  waveform.spectrum = spectrum_of(waveform);
  waveform.seamless = is_seamless(waveform.samples);
  return waveform;
}

}  // namespace umwelt
