#pragma once
#include <memory>
#include <span>

#include "core/input.hpp"
#include "sim/event.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

/// An actor's tasks, and `pick_up` and `offer`.
std::vector<TaskSignature> stand_in_signatures();

/// Plays the user from the scene's `user.do` list, through the same tracking as a person.
class StandIn {
 public:
  StandIn(const UserSetup& setup, const Snapshot& world);
  StandIn(StandIn&&) noexcept;
  StandIn& operator=(StandIn&&) noexcept;
  ~StandIn();

  /// The tracking for the next tick, free of faults.
  Tracking step(const Snapshot& world);

  /// Adds what they start to say in that tick, if anything.
  void speak(Input& input) const;

  /// The `done` and `failed` events of the last step.
  [[nodiscard]] std::span<const Event> events() const;
  [[nodiscard]] std::span<const TaskOutcome> outcomes() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace umwelt
