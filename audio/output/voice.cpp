#include "audio/output/voice.hpp"

#include "core/spring.hpp"

namespace umwelt {
namespace {

/// The ends of a sound, and the seam of a loop that has one, are faded over this long.
constexpr double fade_s = 0.002;

Bands amplitude_of(const Emission& emission, const Way& way) {
  return (way.gain * (emission.power / power_of(full_scale_db))).sqrt();
}

/// Between samples, by Catmull and Rom's cubic.
float sample_at(const Emission& emission, const Waveform& waveform, double age_s) {
  if (age_s <= 0 || age_s >= emission.seconds) return 0;
  const double within_s = std::fmod(age_s, waveform.seconds());
  const double place = within_s * waveform.rate_hz;
  const std::size_t count = waveform.samples.size();
  const auto at = [&](std::size_t offset) {
    return waveform.samples[(static_cast<std::size_t>(place) + count + offset - 1) % count];
  };
  const float a = at(0);
  const float b = at(1);
  const float c = at(2);
  const float d = at(3);
  const auto t = static_cast<float>(place - std::floor(place));
  const float value =
      b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));

  double to_edge_s = std::min(2 * age_s, emission.seconds - age_s);
  if (!waveform.seamless) {
    to_edge_s = std::min({to_edge_s, 2 * within_s, waveform.seconds() - within_s});
  }
  return value * static_cast<float>(std::min(to_edge_s / fade_s, 1.0));
}

}  // namespace

Voice::Voice(const Emission& emission, const Way& way, const Vec3& ear, Tick now)
    : wanted_(way),
      detour_m_(way.detour_m),
      direction_(way.direction),
      age_s_(emission.age_heard(ear, now, way.detour_m)),
      amplitude_(age_s_ <= 0 ? amplitude_of(emission, way) : Bands(Bands::Zero())) {}

bool Voice::can_become(const Way& way) const { return std::abs(way.detour_m - detour_m_) < 1.5f; }

std::vector<float> Voice::render(const Emission& emission, const Waveform& waveform,
                                 const Vec3& ear, Tick now, int frames) {
  // A way is found a little differently each time, which must not be heard as a wavering pitch.
  detour_m_ = mix(detour_m_, wanted_.detour_m, ease_per_tick(0.3f));
  direction_ = mix(direction_, wanted_.direction, ease_per_tick(0.02f)).normalized();
  double age_s = emission.age_heard(ear, now, detour_m_);
  // When the source or the ear has been put somewhere else, this voice plays on while it fades.
  if (std::abs(age_s - age_s_ - tick_s) > 0.3 * tick_s) release();
  if (is_released_) age_s = age_s_ + tick_s;

  const Bands wanted = amplitude_of(emission, wanted_);
  Bands amplitude = amplitude_ + (wanted - amplitude_) * (age_s <= 0 ? 1 : ease_per_tick(0.02f));
  if (is_released_) amplitude = (amplitude_ > 1e-5f).select(0.6f * amplitude_, 0);

  std::vector<float> samples;
  for (int frame = 0; frame < frames; ++frame) {
    const float t = static_cast<float>(frame) / static_cast<float>(frames);
    const Bands gain = amplitude_ + (amplitude - amplitude_) * t;
    const float sample = sample_at(emission, waveform, age_s_ + (age_s - age_s_) * t);
    samples.push_back(gain[2] * sample + (gain[1] - gain[2]) * middle_(sample) +
                      (gain[0] - gain[1]) * low_(sample));
  }
  age_s_ = age_s;
  amplitude_ = amplitude;
  return samples;
}

}  // namespace umwelt
