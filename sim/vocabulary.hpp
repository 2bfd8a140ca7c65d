#pragma once
#include <vector>

#include "core/task_order.hpp"

namespace umwelt {

/// The tasks that a scene's `do` lists may hold.
struct Vocabulary {
  std::vector<TaskSignature> actor;
  std::vector<TaskSignature> stand_in;
};

Vocabulary task_vocabulary();

}  // namespace umwelt
