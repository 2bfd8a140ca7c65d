#pragma once
#include "actors/mind/choice/condition.hpp"

namespace umwelt {

/// What a condition can ask of her belief and her feelings.
const std::vector<TaskSignature>& test_signatures();
Degree run_test(const TaskOrder& order, const Me& me, std::string_view them);

}  // namespace umwelt
