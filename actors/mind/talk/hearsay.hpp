#pragma once
#include "actors/mind/psyche.hpp"

namespace umwelt {

/// Takes the word of those whom she trusts for where things are, and finds out whether it was good.
class Hearsay {
 public:
  /// Once a tick, after listening.
  void step(Belief& belief, Psyche& psyche);

 private:
  struct Spot {
    Vec3 point;
    EntityId landmark;
    Stopwatch looked_at;
  };

  struct Claim {
    const Noun* thing;
    Relation relation;
    Reference place;
    std::string teller;
    bool is_certain;  ///< Else they only recalled it, and are not to blame.
    /// Still to be looked at, once she knows the place. She believes it to be at the first.
    std::vector<Spot> spots;
    std::optional<Track> before;  ///< What she had thought.
    Vec3 stands_at = Vec3::Zero();
    Stopwatch standing;  ///< While she is after it.

    [[nodiscard]] bool allows(const Vec3& point, const Belief& belief) const;
    /// Each is false once the claim is settled.
    bool take_up(Belief& belief, Psyche& psyche);
    bool check(Belief& belief, Psyche& psyche);
    void believe_nearest_spot(Belief& belief, const Psyche& psyche);
    bool is_at_a_loss(const Belief& belief, const Psyche& psyche);
    /// She goes back to what she had thought.
    void withdraw(Belief& belief) const;
    void blame(const Belief& belief, Psyche& psyche) const;
  };

  void consider(const Said& said, const Meaning& meaning, Belief& belief, Psyche& psyche);
  void drop_claim_about(const Noun* thing, Belief& belief);

  std::vector<Claim> claims_;  ///< One at most for each thing.
};

}  // namespace umwelt
