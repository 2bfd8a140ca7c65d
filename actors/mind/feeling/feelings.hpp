#pragma once
#include "actors/mind/feeling/character.hpp"
#include "core/geometry.hpp"

namespace umwelt {

/// Why she feels something.
struct Cause {
  /// In her own words. "{}" stands for the person, who is "you" or is named as she speaks.
  std::string words;
  std::string person;
  std::optional<Vec3> place;
};

/// After Bécheiraz and Thalmann: percepts raise an emotion's potential p, which then decays. It is
/// felt, with the intensity (p - t) / (1 - t), only while p is over her threshold t.
class Feelings {
 public:
  /// Of something that happens. It adds to what she feels already, and damps the opposite.
  void stir(Emotion emotion, float stimulus, Cause cause);
  /// Of something that lasts: the potential rises toward `level`. Call it in each such tick.
  void sustain(Emotion emotion, float level, std::string_view words, std::string_view person,
               const Vec3& place);
  /// Leaves this share of the potential.
  void soothe(Emotion emotion, float share) { potentials_[emotion] *= share; }
  /// Ends a tick. Gives the emotions that have set in, or risen sharply.
  std::vector<Emotion> settle(const Character& character);

  [[nodiscard]] const Emotions& intensities() const { return intensities_; }
  [[nodiscard]] float operator[](Emotion emotion) const { return intensities_[emotion]; }
  [[nodiscard]] float potential(Emotion emotion) const { return potentials_[emotion]; }
  [[nodiscard]] const Cause& cause(Emotion emotion) const {
    return causes_[static_cast<std::size_t>(emotion)];
  }
  /// Its intensity, if that person is its cause.
  [[nodiscard]] float toward(Emotion emotion, std::string_view person) const {
    return cause(emotion).person == person ? intensities_[emotion] : 0;
  }
  /// Nothing if she is calm.
  [[nodiscard]] std::optional<Emotion> strongest() const;

 private:
  Emotions potentials_;
  Emotions intensities_;
  Emotions reported_;  ///< The lowest intensity since each was last news.
  std::array<Cause, emotion_count> causes_;
};

}  // namespace umwelt
