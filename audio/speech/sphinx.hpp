#pragma once
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

struct ps_decoder_s;

namespace umwelt {

/// The pocketsphinx decoder with its American English model. It serves one thread at a time.
class Sphinx {
 public:
  static constexpr int rate_hz = 16'000;
  static constexpr float frame_s = 0.01f;

  /// A word, a silence or a phoneme that was found.
  struct Stretch {
    std::string name;
    int begin = 0;  ///< In frames.
    int end = 0;
    /// The log-likelihood, less that of the model's best state in each frame. It is at most 0.
    float score = 0;
  };
  enum class Pauses : std::uint8_t { anywhere, as_written };

  /// Throws std::runtime_error if the model is not installed.
  explicit Sphinx(Pauses pauses);

  /// `phonemes` are as `Phoneme` has them, between spaces.
  void learn(const std::string& word, const std::string& phonemes);
  /// From the dictionary, or else as flite would say them.
  void learn(std::vector<std::string> words);
  /// In JSGF, of words that it has learnt.
  void expect(const std::string& grammar);

  /// The likeliest way through the grammar. Empty if none gets to its end.
  std::vector<Stretch> find_words(std::span<const std::int16_t> samples);
  /// The likeliest phonemes, in any order.
  std::vector<Stretch> find_phonemes(std::span<const std::int16_t> samples);

 private:
  std::vector<Stretch> search(const char* name, std::span<const std::int16_t> samples);

  std::shared_ptr<ps_decoder_s> decoder_;
};

/// At the decoder's rate, and at one level whatever the sound's.
std::vector<std::int16_t> for_sphinx(std::span<const float> samples, float rate_hz);

}  // namespace umwelt
