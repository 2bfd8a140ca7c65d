#include "sim/vocabulary.hpp"

#include "actors/mind/task.hpp"
#include "sim/user/stand_in.hpp"

namespace umwelt {

Vocabulary task_vocabulary() {
  Vocabulary vocabulary{.stand_in = stand_in_signatures()};
  for (const Task& task : all_tasks()) vocabulary.actor.push_back(task.signature);
  return vocabulary;
}

}  // namespace umwelt
