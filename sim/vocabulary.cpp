#include "sim/vocabulary.hpp"

#include "actors/mind/task.hpp"
#include "sim/user/stand_in.hpp"

namespace umwelt {

Vocabulary task_vocabulary(std::span<const TaskSignature> added) {
  Vocabulary vocabulary{.stand_in = stand_in_signatures()};
  for (const Task& task : all_tasks()) vocabulary.actor.push_back(task.signature);
  for (auto* tasks : {&vocabulary.actor, &vocabulary.stand_in})
    tasks->insert(tasks->begin(), added.begin(), added.end());
  return vocabulary;
}

}  // namespace umwelt
