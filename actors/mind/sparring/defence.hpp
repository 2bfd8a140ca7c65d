#pragma once
#include "actors/mind/sparring/habits.hpp"
#include "core/random.hpp"

namespace umwelt {

/// Answers each blow that she sees coming, from anyone near: she blocks it, slips it, ducks it or
/// steps back. An answer once chosen runs its course, and she makes one at a time.
class Defence {
 public:
  /// Each tick. Adds to what her feet and fists are already asked.
  void step(const Me& me, EntityId opponent, Random& random, Fighting& fighting);

  /// What she is doing about a blow; empty if nothing.
  [[nodiscard]] Phrase doing() const;
  /// Whether an answer ended in this tick, which is the time to counter.
  [[nodiscard]] bool has_just_answered() const { return has_just_answered_; }

 private:
  enum class Move : std::uint8_t { block, slip, duck, retreat };
  struct Answer {
    Threat threat;
    Move move;
    bool is_low;
    Tick lands_at;
  };

  void look_out(const Me& me, Random& random);
  [[nodiscard]] Answer answer_to(const Me& me, const Threat& threat, Random& random) const;
  void carry_out(const Me& me, Fighting& fighting) const;
  void guard_their_favourite(const Me& me, Fighting& fighting) const;

  std::map<EntityId, WindUps> watched_;
  Habits habits_;
  std::optional<Answer> answer_;
  std::optional<Answer> next_;  ///< That waits for this one to end.
  bool has_just_answered_ = false;
};

}  // namespace umwelt
