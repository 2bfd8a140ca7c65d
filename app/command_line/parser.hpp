#pragma once
#include <span>

#include "core/task_order.hpp"

namespace umwelt {

/// Does what the command line asks, reports any error, and gives the exit code.
int run_program(int argc, const char* const* argv, std::span<const TaskSignature> added_tasks);

}  // namespace umwelt
