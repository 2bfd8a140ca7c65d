#pragma once
#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "core/geometry.hpp"

namespace umwelt {

/// A number of seconds, a point, or the name of a thing or person.
using Argument = std::variant<float, Vec3, std::string>;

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
