#pragma once
#include <span>
#include <string_view>
#include <vector>

#include "sim/scene/roster.hpp"
#include "sim/scene/sources.hpp"

namespace umwelt {

/// The `do` list of the person named `doer`, checked against the tasks that they can be given.
std::vector<TaskOrder> read_tasks(const Field& person, std::string_view doer,
                                  std::span<const TaskSignature> signatures, const Roster& roster,
                                  Sources& sources);

}  // namespace umwelt
