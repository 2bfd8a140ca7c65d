#pragma once
#include "actors/mind/psyche.hpp"
#include "actors/mind/talk/voices.hpp"

namespace umwelt {

/// Follows the talk round her: who is speaking, what they mean, and whether they mean her, by a
/// name or by where they look.
class Listening {
 public:
  /// Once a tick. It adds to `psyche.said`.
  void step(const Belief& belief, Psyche& psyche);

 private:
  void take_in(const Heard& heard, const Belief& belief, Psyche& psyche);

  [[nodiscard]] std::string name_of_speaker(const Heard& heard, const Belief& belief,
                                            const Psyche& psyche) const;

  Voices voices_;
  Tick last_sound_ = -1;
  Tick murmur_until_ = long_ago;
};

/// What she has taken in during this tick.
inline auto just_said(const Psyche& psyche, Tick now) {
  return std::ranges::subrange(std::ranges::find(psyche.said, now, &Said::at), psyche.said.end());
}

/// The level direction in which someone was looking when she last saw them, if she could tell.
std::optional<Vec3> line_of_sight(const Track& person);

/// Which of the things that could be meant she takes it for: one that is set down before one that
/// may be in someone's hand, and then the nearest. Null if the word is new to her.
const Noun* referent_of(const Reference& reference, const Belief& belief);

}  // namespace umwelt
