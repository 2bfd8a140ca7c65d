#pragma once
#include <fmt/format.h>

#include "actors/motion/speech/lips.hpp"
#include "audio/acoustics/waveform.hpp"
#include "audio/speech/alignment.hpp"
#include "tests/support/scenario.hpp"
#include "world/speaking.hpp"

namespace umwelt::test {

/// What a line did to the speaker's achieved face and hands, a tick apart from the start of its
/// sound. It is judged against any account of when that sound's phonemes fall.
struct SpeechTake {
  std::shared_ptr<const Utterance> utterance;
  std::vector<Expression> faces;
  std::vector<float> hips_m;                ///< Their height.
  std::array<std::vector<Vec3>, 2> wrists;  ///< From the shoulders, in the ground's axes.

  /// The times that a speech recogniser finds in the samples, owing nothing to the synthesiser's.
  [[nodiscard]] Utterance as_heard() const {
    const Waveform sound = sound_of(*utterance);
    Utterance heard = *align(utterance->text, sound).utterance;
    // Aligning moves the sound to start with a breath, and this moves the times back.
    const auto moved_s = static_cast<float>(sound.seconds() - heard.recording->seconds());
    for (Phoneme& one : heard.phonemes) one.begin_s += moved_s, one.end_s += moved_s;
    for (Word& one : heard.words)
      one.begin_s += moved_s, one.stress_s += moved_s, one.end_s += moved_s;
    return heard;
  }

  struct LipErrors {
    std::vector<float> peaks_s;   ///< From the shape's peak to the phoneme; 0 if it is within it.
    std::vector<float> onsets_s;  ///< From the phoneme's start to where the shape is half made.
  };
  /// Of every phoneme but "h", which has no shape, and one that keeps the shape of the last.
  void add_lip_errors(const Utterance& times, LipErrors& errors) const {
    for (std::size_t i = 0; i < times.phonemes.size(); ++i) {
      const Phoneme& phoneme = times.phonemes[i];
      const Morph shape = viseme_of(phoneme.name);
      if (phoneme.name == "hh" || (i > 0 && viseme_of(times.phonemes[i - 1].name) == shape))
        continue;
      const auto weight = [&](Tick tick) {
        return faces[std::clamp<Tick>(tick, 0, std::ssize(faces) - 1)][shape];
      };
      const Tick middle = ticks_in((phoneme.begin_s + phoneme.end_s) / 2);
      std::optional<Tick> peak;
      for (Tick step = 0; step < ticks_per_second && !peak; ++step) {
        const Tick tick = middle + (step % 2 == 0 ? step : -step - 1) / 2;
        if (weight(tick) > 0.03f && weight(tick) >= std::max(weight(tick - 1), weight(tick + 1)))
          peak = tick;
      }
      Tick onset = peak.value_or(middle + ticks_per_second);
      const float peak_s = seconds_in(onset);
      for (const float half = weight(onset) / 2; peak && onset > 0 && weight(onset - 1) > half;)
        --onset;
      errors.peaks_s.push_back(std::max({phoneme.begin_s - peak_s, peak_s - phoneme.end_s, 0.0f}));
      errors.onsets_s.push_back(std::abs(seconds_in(onset) - tick_s / 2 - phoneme.begin_s));
    }
  }

  /// When a raised wrist comes to the bottom of a quick drop.
  [[nodiscard]] std::vector<float> beats_s() const {
    std::vector<float> times_s;
    for (const std::vector<Vec3>& wrist : wrists) {
      for (std::size_t i = 15; i + 1 < wrist.size(); ++i) {
        const bool is_lowest = wrist[i].y() < wrist[i - 1].y() && wrist[i].y() <= wrist[i + 1].y();
        if (is_lowest && wrist[i - 15].y() - wrist[i].y() > 0.035f && wrist[i].y() > -0.36f)
          times_s.push_back(seconds_in(static_cast<Tick>(i)));
      }
    }
    return times_s;
  }

  /// When either wrist is farthest out in a level direction.
  [[nodiscard]] float farthest_s(const Vec3& direction) const {
    std::pair<float, Tick> farthest{-1, 0};
    for (const std::vector<Vec3>& wrist : wrists) {
      for (Tick tick = 0; tick < std::ssize(wrist); ++tick)
        farthest = std::max(farthest, {wrist[tick].dot(direction), tick});
    }
    return seconds_in(farthest.second);
  }
};

/// To the start of the nearest stressed vowel of a content word.
inline float from_nearest_stress_s(float time_s, const Utterance& times) {
  float least_s = 1e3f;
  for (const Word& word : times.words) {
    if (word.is_content) least_s = std::min(least_s, std::abs(word.stress_s - time_s));
  }
  return least_s;
}

inline float share_within(const std::vector<float>& errors, float most) {
  return static_cast<float>(
             std::ranges::count_if(errors, [&](float error) { return error <= most; })) /
         static_cast<float>(errors.size());
}

/// Follows the first actor through her first line, and for two seconds more.
inline SpeechTake take_speech(Scenario& run) {
  const auto speaker = [&]() -> const PersonState& { return run.world().people.front(); };
  while (!speaker().speaking && run.world().tick < ticks_in(30)) run.step();
  if (!speaker().speaking) throw std::runtime_error("she never speaks");
  SpeechTake take{speaker().speaking->utterance};
  for (const Tick end = speaker().speaking->ends + ticks_in(2); run.world().tick < end;
       run.step()) {
    const Pose& pose = speaker().pose;
    take.faces.push_back(speaker().face);
    take.hips_m.push_back(pose[Joint::hips].position.y());
    for (const Side side : sides) {
      take.wrists[side].push_back(
          speaker().ground.rotation.conjugate() *
          (pose[joint(side, Limb::hand)].position - pose[joint(side, Limb::upper_arm)].position));
    }
  }
  return take;
}

/// She faces -Z, and knows of a crate at `crate`. With `then`, she goes on to that as she speaks.
inline SpeechTake take_speech(std::string_view text, std::string_view voice = "slt",
                              const Vec3& crate = {3, 0.3f, -2}, std::string_view then = "") {
  Scenario run(fmt::format(R"(
floor: [60, 60]
things: [{{name: crate, box: [0.6, 0.6, 0.6], at: [{}, {}, {}]}}]
actors:
  - name: ada
    at: [0, 0, 0]
    voice: {}
    knows: all
    do: [{{wait: 0.5}}, {{say: {{text: "{}", wait: {}}}}}, {}]
)",
                           crate.x(), crate.y(), crate.z(), voice, text, then.empty(), then));
  return take_speech(run);
}

}  // namespace umwelt::test
