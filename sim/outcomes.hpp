#pragma once
#include <span>

#include "actors/mind/mind.hpp"
#include "sim/event.hpp"

namespace umwelt {

/// Adds an unfinished outcome for each order.
void list_tasks(const std::string& actor, std::span<const TaskOrder> orders,
                std::vector<TaskOutcome>& outcomes);

/// If the mind has just ended a task, adds the event, and settles that one of its `outcomes`.
void report_ending(const Mind& mind, Tick now, std::span<TaskOutcome> outcomes,
                   std::vector<Event>& events);

}  // namespace umwelt
