#include "audio/speech/utterance.hpp"

#include <algorithm>

#include "audio/acoustics/waveform.hpp"
#include "audio/speech/flite.hpp"
#include "audio/speech/spelling.hpp"
#include "core/time.hpp"

namespace umwelt {
namespace {

/// How the power of ordinary speech is shared among the bands.
const Bands speech_spectrum{0.55f, 0.41f, 0.04f};
/// The power of a small word such as "the", beside that of the others.
constexpr float weak_word = 0.65f;

void delay(Utterance& utterance, float by_s) {
  for (Phoneme& phoneme : utterance.phonemes) {
    phoneme.begin_s += by_s;
    phoneme.end_s += by_s;
  }
}

}  // namespace

void time_words(Utterance& utterance) {
  delay(utterance, breath_before_s - utterance.phonemes.front().begin_s);
  float reached_s = breath_before_s;
  auto phoneme = utterance.phonemes.begin();
  for (std::size_t i = 0; i < utterance.words.size(); ++i) {
    const auto end = std::find_if(phoneme, utterance.phonemes.end(),
                                  [&](const Phoneme& one) { return one.word != i; });
    const auto stressed = std::ranges::find(phoneme, end, true, &Phoneme::stressed);
    Word& word = utterance.words[i];
    word.begin_s = phoneme == end ? reached_s : phoneme->begin_s;
    word.stress_s = stressed == end ? word.begin_s : stressed->begin_s;
    word.end_s = reached_s = phoneme == end ? reached_s : std::prev(end)->end_s;
    phoneme = end;
  }
}

std::shared_ptr<const Utterance> utter(std::string_view text, const VoiceSetup& voice) {
  const Spelling spelling = spell(text);
  if (spelling.words.empty()) return nullptr;
  Utterance utterance{spelling.written(), voice};
  for (const SpeltWord& word : spelling.words) utterance.words.push_back({word.written});
  flite::pronounce(spelling.plain(), utterance);
  if (utterance.phonemes.empty()) return nullptr;
  time_words(utterance);
  return std::make_shared<const Utterance>(std::move(utterance));
}

std::shared_ptr<const Waveform> outline_of(std::shared_ptr<const Utterance> utterance) {
  Waveform outline{.name = "speech", .rate_hz = ticks_per_second, .spectrum = speech_spectrum};
  outline.samples.resize(static_cast<std::size_t>(ticks_in(utterance->seconds())));
  outline.loudness = outline.samples;
  for (const Word& word : utterance->words) {
    std::fill(outline.loudness.begin() + ticks_in(word.begin_s),
              outline.loudness.begin() + ticks_in(word.end_s), word.is_content ? 1 : weak_word);
  }
  outline.utterance = std::move(utterance);
  return std::make_shared<const Waveform>(std::move(outline));
}

Waveform sound_of(const Utterance& utterance) {
  Waveform sound = utterance.recording
                       ? *utterance.recording
                       : flite::speak(spell(utterance.text).plain(), utterance.voice);
  const auto sample_at = [&](float time_s) {
    return std::min(static_cast<std::size_t>(time_s * sound.rate_hz), sound.samples.size());
  };
  double energy = 0;
  double count = 0;
  for (const Word& word : utterance.words) {
    for (std::size_t i = sample_at(word.begin_s); i < sample_at(word.end_s); ++i, ++count)
      energy += sound.samples[i] * sound.samples[i];
  }
  const auto scale = static_cast<float>(std::sqrt(count / std::max(energy, 1e-9)));
  sound.samples.resize(static_cast<std::size_t>((utterance.seconds() + tick_s) * sound.rate_hz));
  for (float& sample : sound.samples) sample *= scale;
  return sound;
}

}  // namespace umwelt
