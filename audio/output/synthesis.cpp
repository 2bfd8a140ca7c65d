#include "audio/output/synthesis.hpp"

#include "core/random.hpp"

namespace umwelt {
namespace {

constexpr float sample_s = 1.0f / sample_rate_hz;
constexpr std::size_t clip_samples = sample_rate_hz * 3 / 10;
constexpr std::size_t meter_samples = sample_rate_hz / 8;

/// Rises within a millisecond of `start_s`, and falls to 1/e in each `decay_s`.
struct Envelope {
  float start_s;
  float decay_s;
  float amplitude;

  [[nodiscard]] float at(std::size_t sample) const {
    const float age_s = static_cast<float>(sample) * sample_s - start_s;
    return age_s <= 0 ? 0 : amplitude * saturate(age_s / 0.001f) * std::exp(-age_s / decay_s);
  }
};

/// One of the ways that a struck body rings.
void add_mode(std::vector<float>& samples, float frequency_hz, const Envelope& envelope) {
  for (std::size_t i = 0; i < samples.size(); ++i) {
    samples[i] +=
        envelope.at(i) * std::sin(2 * pi * frequency_hz * sample_s * static_cast<float>(i));
  }
}

/// The scuff or click of contact. Its high tones are what tell the ears where it is.
void add_noise(std::vector<float>& samples, float cutoff_hz, const Envelope& envelope,
               Random& random) {
  const float follow = 1 - std::exp(-2 * pi * cutoff_hz * sample_s);
  float filtered = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    filtered += follow * (random.uniform(-1, 1) - filtered);
    samples[i] += envelope.at(i) * filtered;
  }
}

/// A soft shoe on boards: the heel's thud, and then the sole.
void add_footstep(std::vector<float>& samples, Random& random) {
  const float pitch = random.uniform(0.88f, 1.12f);
  add_mode(samples, 95 * pitch, {0, 0.03f, 0.7f});
  add_mode(samples, 210 * pitch, {0, 0.018f, 0.5f});
  add_noise(samples, 1400 * pitch, {0, 0.012f, 2}, random);
  const float sole_s = random.uniform(0.06f, 0.09f);
  add_mode(samples, 150 * pitch, {sole_s, 0.015f, 0.25f});
  add_noise(samples, 2600 * pitch, {sole_s, 0.02f, 0.5f}, random);
}

/// A knock on wood. The modes are a free bar's, and the higher die sooner.
void add_impact(std::vector<float>& samples, Random& random) {
  const float lowest_hz = random.uniform(260, 420);
  for (const float ratio : {1.0f, 2.756f, 5.404f, 8.933f}) {
    add_mode(samples, lowest_hz * ratio, {0, 0.03f / std::sqrt(ratio), 1 / std::sqrt(ratio)});
  }
  add_noise(samples, 6000, {0, 0.004f, 2.5f}, random);
}

}  // namespace

Clip synthesise(SoundKind kind, std::uint64_t variant) {
  Random random(variant, "sound");
  Clip clip{std::vector<float>(clip_samples)};
  (kind == SoundKind::footstep ? add_footstep : add_impact)(clip.samples, random);

  Eigen::Map<Eigen::ArrayXf> samples(clip.samples.data(), std::ssize(clip.samples));
  samples /= samples.abs().maxCoeff();
  clip.rms = std::sqrt(samples.head(meter_samples).square().mean());
  return clip;
}

}  // namespace umwelt
