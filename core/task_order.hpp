#pragma once
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/geometry.hpp"

namespace umwelt {

struct AddedTask;
struct Performance;
struct Plan;
struct Waveform;

/// A number, a point, a text, the name of a thing or person, a clip, a recording or a tree of
/// tasks.
using Argument = std::variant<float, Vec3, std::string, std::shared_ptr<const Performance>,
                              std::shared_ptr<const Waveform>, std::shared_ptr<const Plan>>;

/// One entry of a `do` list, already checked against its signature.
struct TaskOrder {
  std::string task;
  std::map<std::string, Argument> arguments;
  std::shared_ptr<const AddedTask> added = nullptr;  ///< As in its signature.
};

/// What may be written for an argument. Combine with |.
enum Accepts : std::uint16_t {
  a_duration = 1,
  a_point = 2,
  a_thing = 4,
  a_person = 8,
  a_performance = 16,  ///< Has keys of its own, so it must be its task's only parameter.
  a_word = 32,         ///< One of the parameter's `words`.
  a_share = 64,        ///< From 0 to 1.
  a_count = 128,       ///< A whole number from 1 to 1000.
  a_text = 256,
  a_recording = 512,  ///< A sound file.
  a_level = 1024,     ///< In decibels.
  a_plan = 2048,      ///< Holds other tasks, so it must be its task's only parameter.
  a_length = 4096,
};

struct TaskParameter {
  std::string key;
  unsigned accepts = 0;
  bool required = true;
  std::vector<std::string_view> words = {};
};

/// How a task is written. A bare value, as in `wait: 2`, is its first parameter.
struct TaskSignature {
  std::string task;
  std::vector<TaskParameter> parameters;
  std::shared_ptr<const AddedTask> added = nullptr;  ///< Null for one of our own.
};

}  // namespace umwelt
