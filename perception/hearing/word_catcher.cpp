#include "perception/hearing/word_catcher.hpp"

#include "audio/speech/utterance.hpp"
#include "core/time.hpp"

namespace umwelt {
namespace {

/// However quiet the place, speech has this to rise above.
constexpr float faintest_speech_db = 36;
constexpr float least_index = 0.5f;

/// From 0 to 1, after the speech intelligibility index of ANSI S3.5: each band counts in full at
/// 15 dB above the noise and not at all at 15 dB below. The noise is taken to have the spectrum of
/// speech. The high tones count for much, which is why a murmur through a wall tells nothing.
float intelligibility(const Bands& speech, float noise) {
  const Bands importance{0.2f, 0.5f, 0.3f};
  float index = 0;
  for (int band = 0; band < 3; ++band)
    index += importance[band] * saturate((decibels(speech[band] / noise) + 15) / 30);
  return index;
}

}  // namespace

bool is_intelligible(const Bands& speech, float noise) {
  return intelligibility(speech, std::max(noise, power_of(faintest_speech_db))) >= least_index;
}

void WordCatcher::add(const Utterance& utterance, double age_s, const Bands& speech, float noise) {
  tallies_.resize(utterance.words.size());
  const auto word = std::ranges::upper_bound(utterance.words, age_s, {}, &Word::end_s);
  if (word == utterance.words.end() || age_s < word->begin_s) return;
  for (Tally* tally : {&tallies_[word - utterance.words.begin()], &whole_}) {
    tally->speech += speech;
    tally->noise += noise;
    ++tally->ticks;
  }
}

std::string WordCatcher::words(const Utterance& utterance) const {
  std::string caught;
  bool any = false;
  for (std::size_t i = 0; i < tallies_.size(); ++i) {
    const auto& [speech, noise, ticks] = tallies_[i];
    const Word& word = utterance.words[i];
    const bool heard_out =
        seconds_in(static_cast<Tick>(ticks) + 1) > 0.7f * (word.end_s - word.begin_s);
    const bool is_clear = heard_out && ticks > 0 && is_intelligible(speech / ticks, noise / ticks);
    caught += (i > 0 ? " " : "") + (is_clear ? word.text : "...");
    any = any || is_clear;
  }
  return any ? caught : "";
}

float WordCatcher::speech(const Bands& spectrum) const {
  return (whole_.speech * spectrum).sum() / std::max(whole_.ticks, 1.0f);
}
float WordCatcher::noise() const { return whole_.noise / std::max(whole_.ticks, 1.0f); }

}  // namespace umwelt
