#pragma once
#include "actors/mind/behaviour.hpp"
#include "actors/mind/doors/door_notes.hpp"
#include "actors/mind/routine.hpp"
#include "core/task_order.hpp"

namespace umwelt {

/// Works through a list of tasks, and stands at ease when there are no more.
class Mind {
 public:
  using Starter = std::function<Behaviour(const TaskOrder&)>;
  /// Is asked in the place of the task, which it may ask in turn or hold up.
  using Overseer = std::function<Decision(const Me&, const Behaviour& task)>;

  struct Ending {
    std::size_t task;  ///< Counting along the list, and on if it repeats.
    bool done;
  };

  Mind(std::vector<TaskOrder> orders, bool repeats, Starter start, Overseer overseer = {});

  Intent decide(Me me);
  /// In the place of standing at ease. It must never end.
  void pass_time_by(Behaviour pastime) { pastime_ = std::move(pastime); }

  /// Of the last decision.
  [[nodiscard]] const std::string& reason() const { return reason_; }
  /// The task that the last decision ended, if it did.
  [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }

 private:
  std::vector<TaskOrder> orders_;
  bool repeats_;
  Starter start_;
  Overseer overseer_;
  std::size_t next_ = 0;
  Behaviour current_;
  Behaviour pastime_;
  DoorNotes doors_;
  Routine routine_;
  std::string reason_;
  std::optional<Ending> ending_;
};

}  // namespace umwelt
