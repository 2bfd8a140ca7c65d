#pragma once
#include "actors/mind/psyche.hpp"

namespace umwelt {

/// Takes the word of those whom she trusts for where things are, and finds out whether it was good.
class Hearsay {
 public:
  /// Once a tick, after listening.
  void step(Belief& belief, Psyche& psyche);

 private:
  struct Claim {
    const Noun* thing;
    Relation relation;
    Reference place;
    std::string teller;
    bool is_certain;              ///< Else they only recalled it, and are not to blame.
    std::optional<Box> region;    ///< Once she knows the place that was named.
    std::optional<Track> before;  ///< What she had thought.
    Stopwatch looking;
  };

  void consider(const Said& said, const Meaning& meaning, Belief& belief, Psyche& psyche);
  /// Each is false once the claim is settled.
  static bool place(Claim& claim, Belief& belief, Psyche& psyche);
  static bool check(Claim& claim, Belief& belief, Psyche& psyche);
  static void blame(const Claim& claim, Tick now, Psyche& psyche);

  std::vector<Claim> claims_;  ///< One at most for each thing.
};

}  // namespace umwelt
