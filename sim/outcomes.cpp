#include "sim/outcomes.hpp"

namespace umwelt {

void list_tasks(const std::string& actor, std::span<const TaskOrder> orders,
                std::vector<TaskOutcome>& outcomes) {
  for (const TaskOrder& order : orders) outcomes.push_back({.actor = actor, .task = order.task});
}

void report_ending(const Mind& mind, Tick now, std::span<TaskOutcome> outcomes,
                   std::vector<Event>& events) {
  if (!mind.ending()) return;
  const auto [task, done] = *mind.ending();
  TaskOutcome& outcome = outcomes[task % outcomes.size()];
  events.push_back(
      {now, outcome.actor, done ? "done" : "failed", outcome.task, {{"reason", mind.reason()}}});
  if (task >= outcomes.size()) return;
  outcome.state = done ? TaskState::done : TaskState::failed;
  outcome.ended = now;
  outcome.reason = mind.reason();
}

}  // namespace umwelt
