#pragma once
#include "actors/mind/choice/condition.hpp"
#include "sim/scene/tasks.hpp"

namespace umwelt {

/// The name of a test, or a map of tests that must all hold.
Condition read_condition(const Field& field, const TaskReader& tasks);

}  // namespace umwelt
