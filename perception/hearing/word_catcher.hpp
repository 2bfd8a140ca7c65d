#pragma once
#include <string>

#include "audio/acoustics/bands.hpp"
#include "core/pooled.hpp"

namespace umwelt {

struct Utterance;

/// A sound can be made out 6 dB under another, which comes from elsewhere and has other tones.
constexpr float masking_share = 0.25f;

/// `speech` is the power that it would have at the ear if it were all in one band or another.
bool is_intelligible(const Bands& speech, float noise);

/// Follows an utterance as it reaches an ear, to tell which of its words stood out from the noise.
class WordCatcher {
 public:
  /// Once a tick, with the powers as `is_intelligible` takes them.
  void add(const Utterance& utterance, double age_s, const Bands& speech, float noise);

  /// With "..." for each word that was not made out. Empty if none was.
  [[nodiscard]] std::string words(const Utterance& utterance) const;
  /// The mean powers over the words.
  [[nodiscard]] float speech(const Bands& spectrum) const;
  [[nodiscard]] float noise() const;

 private:
  struct Tally {
    Bands speech = Bands::Zero();
    float noise = 0;
    float ticks = 0;
  };

  pooled::Vector<Tally> tallies_;  ///< By word.
  Tally whole_;
};

}  // namespace umwelt
