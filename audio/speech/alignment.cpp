#include "audio/speech/alignment.hpp"

#include <set>
#include <utility>

#include "audio/acoustics/waveform.hpp"
#include "audio/speech/sphinx.hpp"

namespace umwelt {
namespace {

/// Each phoneme is a word to the decoder, so that it gives the times of each.
void expect(const Utterance& utterance, Sphinx& sphinx) {
  std::set<std::string> learnt;
  sphinx.learn("pause", "sil");
  std::string rule = "public <text> = [pause]";
  std::size_t word = 0;
  for (const Phoneme& phoneme : utterance.phonemes) {
    if (learnt.insert(phoneme.name).second) sphinx.learn(phoneme.name, phoneme.name);
    if (std::exchange(word, phoneme.word) != phoneme.word) rule += " [pause]";
    rule += " " + phoneme.name;
  }
  sphinx.expect(rule + " [pause];");
}

}  // namespace

Alignment align(std::string_view text, const Waveform& recording) {
  // A frame is named by where its window starts.
  constexpr float half_window_s = 0.008f;
  constexpr float poorest_fit = -80;  // People who say their text score about -60.
  const std::shared_ptr<const Utterance> synthetic = utter(text, {});
  if (!synthetic) return {};
  Utterance utterance = *synthetic;
  Sphinx sphinx(Sphinx::Pauses::as_written);
  expect(utterance, sphinx);
  std::vector<Sphinx::Stretch> found =
      sphinx.find_words(for_sphinx(recording.samples, recording.rate_hz));
  float score = 0;
  for (const Sphinx::Stretch& stretch : found) score += stretch.score;
  std::erase_if(found, [](const Sphinx::Stretch& one) { return one.name == "pause"; });
  if (found.size() != utterance.phonemes.size()) return {};
  for (std::size_t i = 0; i < found.size(); ++i) {
    utterance.phonemes[i].begin_s =
        static_cast<float>(found[i].begin) * Sphinx::frame_s + half_window_s;
    utterance.phonemes[i].end_s =
        static_cast<float>(found[i].end) * Sphinx::frame_s + half_window_s;
  }

  Waveform moved = recording;
  const auto early =
      std::lround((utterance.phonemes.front().begin_s - breath_before_s) * recording.rate_hz);
  moved.samples.erase(moved.samples.begin(), moved.samples.begin() + std::max(early, 0L));
  moved.samples.insert(moved.samples.begin(), static_cast<std::size_t>(std::max(-early, 0L)), 0);
  utterance.recording = std::make_shared<const Waveform>(std::move(moved));
  time_words(utterance);
  const auto frames = static_cast<float>(found.back().end - found.front().begin);
  return {std::make_shared<const Utterance>(std::move(utterance)), score / frames < poorest_fit};
}

}  // namespace umwelt
