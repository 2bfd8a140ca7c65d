#pragma once
#include "sim/scene/tasks.hpp"

namespace umwelt {

/// What stands under an inner node of a behaviour tree, such as `priority` or `choose`.
std::shared_ptr<const Plan> read_plan(const Field& call, const TaskReader& tasks);

}  // namespace umwelt
