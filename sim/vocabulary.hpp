#pragma once
#include <span>
#include <vector>

#include "core/task_order.hpp"

namespace umwelt {

/// The tasks that a scene's `do` lists may hold.
struct Vocabulary {
  std::vector<TaskSignature> actor;
  std::vector<TaskSignature> stand_in;
};

/// Those `added` come first, so that no task of a later release takes the place of one.
Vocabulary task_vocabulary(std::span<const TaskSignature> added = {});

}  // namespace umwelt
