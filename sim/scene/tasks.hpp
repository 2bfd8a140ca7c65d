#pragma once
#include <span>
#include <string_view>
#include <vector>

#include "sim/scene/roster.hpp"
#include "sim/scene/sources.hpp"

namespace umwelt {

struct Deliberation;
using Networks = std::map<std::string, std::shared_ptr<const Deliberation>>;

/// Reads the tasks of the person named `doer`, checked against those that they can be given.
struct TaskReader {
  std::string_view doer;
  std::span<const TaskSignature> signatures;
  const Roster& roster;
  Sources& sources;
  const Networks& networks;
  bool has_them = false;  ///< Under a `whom`, where "them" names a person.

  /// A `do` list.
  [[nodiscard]] std::vector<TaskOrder> list(const Field& field) const;
  /// A task or a test, whose name is the field's key.
  [[nodiscard]] TaskOrder order(const Field& call, const TaskSignature& signature) const;
  /// `accepts` is `a_thing`, `a_person` or both.
  [[nodiscard]] std::string name_in(const Field& field, unsigned accepts) const;

 private:
  [[nodiscard]] Argument argument(const Field& value, const TaskParameter& parameter) const;
  [[nodiscard]] const TaskSignature& signature_of(const Field& call) const;
  [[nodiscard]] bool is_skipped(const Field& value) const;
};

/// Of an argument that is a number. Nothing for any other kind.
std::optional<Range> range_of(unsigned accepts);

/// Calls `visit` with every task of that name in a person's `do`, however deep in its trees.
void for_each_task(Field& person, std::string_view task, const std::function<void(Field&)>& visit);

}  // namespace umwelt
