#include "sim/scene/tasks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/scene/clips.hpp"
#include "sim/scene/voices.hpp"

namespace umwelt {
namespace {

constexpr Range duration_s{0, 86'400};

struct TaskReader {
  std::string_view doer;
  std::span<const TaskSignature> signatures;
  const Roster& roster;
  Sources& sources;

  [[nodiscard]] Argument argument(const Field& value, const TaskParameter& parameter) const {
    const unsigned accepts = parameter.accepts;
    if (accepts == a_word) {
      if (std::ranges::count(parameter.words, value.text()) > 0) return value.text();
      value.fail(fmt::format("`{}` cannot be `{}`{}", value.key, value.text(),
                             suggestion(value.text(), parameter.words)));
    }
    if (accepts == a_text) return read_text(value);
    if (accepts == a_level) return value.number({20, 100});
    if (accepts == a_share) return value.number({0, 1});
    if (accepts == a_count) return static_cast<float>(value.whole(1, 1000));
    const unsigned names = accepts & (a_thing | a_person);
    if ((accepts & a_duration) != 0 && (value.is_number() || accepts == a_duration)) {
      return value.number(duration_s);
    }
    const bool is_point = value.kind == Field::Kind::list && !is_list_of_names(value);
    if ((accepts & a_point) != 0 && (is_point || names == 0)) return value.triple();
    const std::string& name = roster.find(value, names).chief;
    if (name == doer)
      value.fail(fmt::format("`{}` must name someone other than `{}`", value.key, doer));
    return name;
  }

  /// A task with no arguments may be a bare word; else it is a map's one entry.
  [[nodiscard]] static Field call_of(const Field& item) {
    if (item.kind == Field::Kind::scalar) return {.origin = item.origin, .key = item.scalar};
    if (item.kind != Field::Kind::map || item.children.size() != 1) {
      item.fail(
          "each item of `do` must be one task, as in `- wait: 2`; a task's own keys go inside it");
    }
    return item.children.front();
  }

  [[nodiscard]] const TaskSignature& signature_of(const Field& call) const {
    const auto found = std::ranges::find(signatures, call.key, &TaskSignature::task);
    if (found != signatures.end()) return *found;
    std::vector<std::string_view> tasks;
    for (const TaskSignature& signature : signatures) tasks.emplace_back(signature.task);
    call.fail(fmt::format("`{}` has no task `{}`{}", doer, call.key, suggestion(call.key, tasks)));
  }

  /// Whether it has a list of names that ends in `skip`, none of which the scene has.
  [[nodiscard]] bool is_skipped(const Field& value) const {
    if (!is_list_of_names(value))
      return std::ranges::any_of(value.children,
                                 [&](const Field& part) { return is_skipped(part); });
    return value.children.back().scalar == "skip" &&
           std::ranges::none_of(value.children,
                                [&](const Field& name) { return roster.has(name.scalar); });
  }

  [[nodiscard]] TaskOrder order(const Field& item) const {
    const Field call = call_of(item);
    const std::vector<TaskParameter>& parameters = signature_of(call).parameters;
    TaskOrder result{call.key, {}};
    if (!parameters.empty() && parameters.front().accepts == a_performance) {
      result.arguments[parameters.front().key] = read_performance(call, sources);
    } else if (call.kind == Field::Kind::map || call.kind == Field::Kind::nothing ||
               parameters.empty()) {
      std::vector<std::string_view> keys;
      keys.reserve(parameters.size());
      for (const TaskParameter& parameter : parameters) keys.emplace_back(parameter.key);
      call.allow(keys);
      for (const TaskParameter& parameter : parameters) {
        if (const Field* value = call.find(parameter.key))
          result.arguments[parameter.key] = argument(*value, parameter);
      }
    } else {
      result.arguments[parameters.front().key] = argument(call, parameters.front());
    }
    for (const TaskParameter& parameter : parameters) {
      if (parameter.required && !result.arguments.contains(parameter.key)) {
        call.fail(fmt::format("`{}` needs `{}`", call.key, parameter.key));
      }
    }
    return result;
  }
};

}  // namespace

std::vector<TaskOrder> read_tasks(const Field& person, std::string_view doer,
                                  std::span<const TaskSignature> signatures, const Roster& roster,
                                  Sources& sources) {
  const TaskReader reader{doer, signatures, roster, sources};
  std::vector<TaskOrder> orders;
  for (const Field& item : person.items_of("do")) {
    if (!reader.is_skipped(item)) orders.push_back(reader.order(item));
  }
  return orders;
}

}  // namespace umwelt
