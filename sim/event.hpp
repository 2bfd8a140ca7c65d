#pragma once
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "core/geometry.hpp"
#include "core/pooled.hpp"
#include "core/time.hpp"

namespace umwelt {

/// Something that happened to someone: a line of events.jsonl.
struct Event {
  using Detail = std::variant<float, int, std::string, std::vector<std::string>, Vec3>;

  Tick tick = 0;
  std::string actor;
  std::string kind;  ///< "saw", "grasped", "failed", ...
  std::string what;
  pooled::Vector<std::pair<std::string, Detail>> details;
};

enum class TaskState : std::uint8_t { unfinished, done, failed };

/// How one entry of an actor's or the stand-in's `do` list stands.
struct TaskOutcome {
  std::string actor;
  std::string task;
  TaskState state = TaskState::unfinished;
  Tick ended = 0;
  std::string reason;
};

}  // namespace umwelt
