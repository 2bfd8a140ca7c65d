#pragma once
#include <map>

#include "audio/speech/sphinx.hpp"

namespace umwelt {

/// All that may be said.
struct Phrasebook {
  /// Of lower-case words, "[words]" that may be left out, and slots such as "{thing}".
  std::vector<std::string> patterns;
  std::map<std::string, std::vector<std::string>> slots;
};

struct Transcript {
  std::string nearest;  ///< The phrase that is most like the sound. Empty if none is at all.
  /// How much worse that fits the sound than a free string of phonemes does.
  float doubt = 0;

  static constexpr float most_doubt = 32;
  /// Whether the sound is taken to have been that phrase, and not some other sentence.
  [[nodiscard]] bool is_accepted() const { return !nearest.empty() && doubt <= most_doubt; }
};

/// Tells which phrase was spoken, if any was.
class Transcriber {
 public:
  static constexpr float longest_s = 15;

  /// A pattern with a slot that nothing fills is left out. Throws std::runtime_error.
  explicit Transcriber(const Phrasebook& phrasebook);

  /// Of the first `longest_s` seconds.
  Transcript transcribe(std::span<const float> samples, float rate_hz);

 private:
  Sphinx sphinx_{Sphinx::Pauses::anywhere};
  std::map<std::string, std::string> written_;  ///< The words, by what the decoder calls them.
};

}  // namespace umwelt
