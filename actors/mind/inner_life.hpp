#pragma once
#include "actors/mind/mind.hpp"

namespace umwelt {

/// Her feelings and her talk, round a mind that otherwise only works through its tasks.
class InnerLife {
 public:
  explicit InnerLife(Psyche psyche);
  ~InnerLife();

  /// Once a tick, when the belief has its percepts. What she is told is added to it.
  void take_in(Belief& belief);
  /// A fright, a quarrel or an errand holds the task up. An answer goes beside it.
  Decision oversee(const Me& me, const Behaviour& task);
  /// Lets her feelings show, whatever she has decided.
  void colour(Intent& intent) const;
  /// How many times her usual speed she feels like walking at.
  [[nodiscard]] float pace() const;

  [[nodiscard]] Psyche& psyche();
  [[nodiscard]] const Psyche& psyche() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace umwelt
