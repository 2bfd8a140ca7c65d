#include "audio/acoustics/synthesis.hpp"

#include <array>
#include <complex>
#include <vector>

#include "core/random.hpp"

namespace umwelt {
namespace {

using Samples = std::vector<float>;

constexpr float sample_s = 1.0f / sample_rate_hz;

Samples silence(float seconds) { return Samples(static_cast<std::size_t>(seconds / sample_s)); }

/// Rises within a millisecond of `start_s`, and falls to 1/e in each `decay_s`.
struct Envelope {
  float start_s;
  float decay_s;
  float amplitude;
};

template <class Source>
void add(Samples& samples, const Envelope& envelope, Source next) {
  const auto first = static_cast<std::size_t>(envelope.start_s / sample_s);
  const float kept = std::exp(-sample_s / envelope.decay_s);
  float amplitude = envelope.amplitude;
  for (std::size_t i = first; i < samples.size() && amplitude > 1e-5f; ++i) {
    samples[i] += amplitude * saturate(static_cast<float>(i - first) * sample_s / 0.001f) * next();
    amplitude *= kept;
  }
}

/// One of the ways that a struck body rings.
void add_mode(Samples& samples, float frequency_hz, const Envelope& envelope) {
  const std::complex<double> turn = std::polar(1.0, double{2 * pi * frequency_hz * sample_s});
  std::complex<double> phase = 1;
  add(samples, envelope, [&] { return static_cast<float>((phase *= turn).imag()); });
}

/// The scuff or click of contact. Its high tones are what tell the ears where it is.
void add_noise(Samples& samples, float cutoff_hz, const Envelope& envelope, Random& random) {
  const float follow = 1 - std::exp(-2 * pi * cutoff_hz * sample_s);
  float filtered = 0;
  add(samples, envelope, [&] { return filtered += follow * (random.uniform(-1, 1) - filtered); });
}

/// A soft shoe on boards: the heel's thud, and then the sole.
Samples footstep(Random& random) {
  Samples samples = silence(0.25f);
  const float pitch = random.uniform(0.88f, 1.12f);
  add_mode(samples, 95 * pitch, {0, 0.03f, 0.45f});
  add_mode(samples, 210 * pitch, {0, 0.018f, 0.4f});
  add_noise(samples, 1400 * pitch, {0, 0.014f, 3}, random);
  const float sole_s = random.uniform(0.06f, 0.09f);
  add_mode(samples, 150 * pitch, {sole_s, 0.015f, 0.2f});
  add_noise(samples, 2600 * pitch, {sole_s, 0.02f, 0.6f}, random);
  return samples;
}

/// The modes are a free bar's, and the higher die sooner.
void add_wooden_blow(Samples& samples, float start_s, float lowest_hz, Random& random) {
  for (const float ratio : {1.0f, 2.756f, 5.404f, 8.933f}) {
    add_mode(samples, lowest_hz * ratio, {start_s, 0.03f / std::sqrt(ratio), 1 / std::sqrt(ratio)});
  }
  add_noise(samples, 6000, {start_s, 0.004f, 2.5f}, random);
}

Samples impact(Random& random) {
  Samples samples = silence(0.25f);
  add_wooden_blow(samples, 0, random.uniform(260, 420), random);
  return samples;
}

/// A fist on flesh: the slap of the skin, and the dull note of what is under it.
Samples thud(Random& random) {
  Samples samples = silence(0.25f);
  const float pitch = random.uniform(0.88f, 1.12f);
  add_noise(samples, 2200 * pitch, {0, 0.008f, 2.5f}, random);
  add_noise(samples, 400 * pitch, {0, 0.03f, 4}, random);
  add_mode(samples, 85 * pitch, {0, 0.04f, 0.8f});
  add_mode(samples, 160 * pitch, {0, 0.022f, 0.5f});
  return samples;
}

/// Three raps on a door.
Samples knock(Random& random) {
  Samples samples = silence(0.9f);
  for (const float start_s : {0.0f, 0.2f, 0.4f}) add_wooden_blow(samples, start_s, 290, random);
  return samples;
}

/// A small bell. The partials are a tuned one's: hum, prime, tierce, quint, nominal and above.
Samples bell(Random& random) {
  Samples samples = silence(2.5f);
  constexpr float prime_hz = 880;
  constexpr std::array<std::array<float, 2>, 8> ratios_and_amplitudes{{{0.5f, 0.3f},
                                                                       {1, 1},
                                                                       {1.19f, 0.6f},
                                                                       {1.5f, 0.3f},
                                                                       {2, 0.8f},
                                                                       {3, 0.4f},
                                                                       {4.1f, 0.3f},
                                                                       {5.4f, 0.2f}}};
  for (const auto& [ratio, amplitude] : ratios_and_amplitudes) {
    add_mode(samples, prime_hz * ratio, {0, 0.35f / std::sqrt(ratio), amplitude});
  }
  add_noise(samples, 9000, {0, 0.003f, 1.5f}, random);
  return samples;
}

/// A slammed door: a crack and a boom.
Samples bang(Random& random) {
  Samples samples = silence(0.6f);
  add_noise(samples, 5000, {0, 0.02f, 2}, random);
  add_noise(samples, 900, {0, 0.07f, 3}, random);
  add_mode(samples, 70, {0, 0.07f, 0.4f});
  return samples;
}

/// The air between the palms rings for a moment.
Samples clap(Random& random) {
  Samples samples = silence(0.25f);
  add_noise(samples, 2500, {0, 0.014f, 2.5f}, random);
  for (const float hz : {780.0f, 1150.0f, 1640.0f}) add_mode(samples, hz, {0, 0.008f, 0.5f});
  return samples;
}

/// A switch snaps over.
Samples click(Random& random) {
  Samples samples = silence(0.1f);
  add_noise(samples, 8000, {0, 0.002f, 2}, random);
  for (const float hz : {1900.0f, 3400.0f}) add_mode(samples, hz, {0, 0.005f, 0.6f});
  return samples;
}

/// Two tones in turn, each a whole number of cycles long.
Samples alarm(Random& /*random*/) {
  constexpr float tone_s = 0.25f;
  Samples samples = silence(6 * tone_s);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const float time_s = static_cast<float>(i) * sample_s;
    const float frequency_hz = static_cast<int>(time_s / tone_s) % 2 == 0 ? 960 : 760;
    const float phase = 2 * pi * frequency_hz * std::fmod(time_s, tone_s);
    samples[i] = std::sin(phase) + 0.3f * std::sin(3 * phase) + 0.12f * std::sin(5 * phase);
  }
  return samples;
}

/// Noise with about the spectrum of speech.
Samples voice(Random& random) {
  Samples samples = silence(0.5f);
  add_noise(samples, 700, {0, 1, 1}, random);
  return samples;
}

/// Made when first wanted, and never changed.
template <Samples (*make)(Random&), std::size_t variants = 1>
std::shared_ptr<const Waveform> kept(const char* name, std::uint64_t variant) {
  static const auto all = [&] {
    std::array<std::shared_ptr<const Waveform>, variants> made;
    Random random(0, name);
    for (auto& one : made) {
      one = std::make_shared<Waveform>(make_waveform(name, make(random), sample_rate_hz));
    }
    return made;
  }();
  return all[variant % variants];
}

}  // namespace

std::shared_ptr<const Waveform> synthesised(SoundKind kind, std::uint64_t variant) {
  switch (kind) {
    case SoundKind::footstep:
      return kept<footstep, 5>("footstep", variant);
    case SoundKind::bell:
      return kept<bell>("bell", variant);
    case SoundKind::bang:
      return kept<bang>("bang", variant);
    case SoundKind::clap:
      return kept<clap>("clap", variant);
    case SoundKind::knock:
      return kept<knock>("knock", variant);
    case SoundKind::alarm:
      return kept<alarm>("alarm", variant);
    case SoundKind::click:
      return kept<click>("click", variant);
    case SoundKind::thud:
      return kept<thud, 5>("thud", variant);
    case SoundKind::voice:
      return kept<voice>("voice", variant);
    case SoundKind::impact:
    case SoundKind::speech:
    case SoundKind::file:
      break;
  }
  return kept<impact, 5>("impact", variant);
}

}  // namespace umwelt
