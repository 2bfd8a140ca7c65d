#pragma once
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core/geometry.hpp"

namespace umwelt {

struct Performance;

/// A number of seconds, a point, the name of a thing or person, or a clip to play.
using Argument = std::variant<float, Vec3, std::string, std::shared_ptr<const Performance>>;

/// One entry of a `do` list, already checked against its signature.
struct TaskOrder {
  std::string task;
  std::map<std::string, Argument> arguments;
};

/// What may be written for an argument. Combine with |.
enum Accepts : std::uint8_t {
  a_duration = 1,
  a_point = 2,
  a_thing = 4,
  a_person = 8,
  a_performance = 16,  ///< Has keys of its own, so it must be its task's only parameter.
};

struct TaskParameter {
  std::string key;
  unsigned accepts = 0;
  bool required = true;
};

/// How a task is written. A bare value, as in `wait: 2`, is its first parameter.
struct TaskSignature {
  std::string task;
  std::vector<TaskParameter> parameters;
};

}  // namespace umwelt
