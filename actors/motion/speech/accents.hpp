#pragma once
#include <deque>

#include "actors/line.hpp"
#include "audio/speech/utterance.hpp"

// What the body is to stress of a line, after BEAT (Cassell, Vilhjálmsson and Bickmore, 2001).
namespace umwelt {

/// Where two fall too close together, the later in this list wins.
enum class AccentKind : std::uint8_t {
  beat,
  myself,
  yourself,
  question,
  assent,
  denial,
  here,
  greeting,
  shrug,
  large,
  small,
  first_of_two,
  second_of_two,
  point
};

struct Accent {
  AccentKind kind = AccentKind::beat;
  std::size_t word = 0;
  float time_s = 0;           ///< Of the word's stressed vowel.
  bool is_focus = false;      ///< The chief news of its clause.
  Vec3 place = Vec3::Zero();  ///< To point at.
};

/// A clause opens with its theme, which links it to what went before, and goes on to its news.
struct Clause {
  float begin_s = 0;
  float rheme_s = 0;
  float end_s = 0;
  bool asks = false;
};

struct Emphasis {
  std::vector<Clause> clauses;
  std::vector<Accent> accents;  ///< By time, and far enough apart for a hand to make each.
};

/// What someone has said lately, and so is no news when she says it again.
class Discourse {
 public:
  Emphasis emphasise(const Line& line, const Utterance& utterance);

 private:
  std::deque<std::string> given_;
};

}  // namespace umwelt
