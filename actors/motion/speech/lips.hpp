#pragma once
#include <vector>

#include "audio/speech/utterance.hpp"
#include "body/morphs.hpp"

namespace umwelt {

/// The shape that the mouth makes for a phoneme, or starts with for a diphthong.
Morph viseme_of(std::string_view phoneme);

/// The mouth's shapes through an utterance. Each sound pulls the mouth toward its own shape for a
/// while on either side of it, some harder than others (after Cohen and Massaro): the lips shut for
/// any "p", and a "k" takes the shape of the vowels round it.
class Lips {
 public:
  /// The louder, the wider the mouth.
  Lips(const Utterance& utterance, float level_db);

  /// All but the visemes are 0.
  [[nodiscard]] Expression at(float time_s) const;

 private:
  struct Target {
    Morph shape;
    float amount;
    float begin_s;
    float end_s;
    float pull;
    float reach_s;
  };

  void add_pause(float begin_s, float end_s);

  std::vector<Target> targets_;
};

/// Lays the visemes on a face. As `talking` goes to 1, its own shapes of the mouth give way.
void add_visemes(const Expression& visemes, float talking, Expression& face);

}  // namespace umwelt
