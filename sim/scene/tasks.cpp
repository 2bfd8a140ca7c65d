#include "sim/scene/tasks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "actors/mind/choice/condition.hpp"
#include "assets/text.hpp"
#include "sim/scene/clips.hpp"
#include "sim/scene/plans.hpp"
#include "sim/scene/voices.hpp"

namespace umwelt {
namespace {

/// A task with no arguments may be a bare word; else it is a map's one entry.
Field call_of(const Field& item) {
  if (item.kind == Field::Kind::scalar)
    return {.origin = item.origin, .key = lower_case(item.scalar)};
  if (item.kind != Field::Kind::map || item.children.size() != 1) {
    item.fail(
        "each item of `do` must be one task, as in `- wait: 2`; a task's own keys go inside it");
  }
  return item.children.front();
}

bool holds_tasks(const TaskSignature& signature) {
  return !signature.parameters.empty() && signature.parameters.front().accepts == a_plan;
}

void visit_tasks(Field& field, std::string_view task, const std::function<void(Field&)>& visit) {
  for (Field& child : field.children) {
    const bool is_call = field.kind == Field::Kind::list && child.kind == Field::Kind::map &&
                         child.children.size() == 1;
    if (is_call && child.children.front().key == task) {
      visit(child.children.front());
    } else {
      visit_tasks(child, task, visit);
    }
  }
}

}  // namespace

std::optional<Range> range_of(unsigned accepts) {
  if ((accepts & a_duration) != 0) return Range{0, 86'400};
  if (accepts == a_length) return Range{0, any_place_m.high};
  if (accepts == a_level) return Range{20, 100};
  if (accepts == a_share) return Range{0, 1};
  if (accepts == a_count) return Range{1, 1000};
  return std::nullopt;
}

Argument TaskReader::argument(const Field& value, const TaskParameter& parameter) const {
  const unsigned accepts = parameter.accepts;
  const bool is_no_name = value.kind == Field::Kind::scalar && !roster.has(value.scalar);
  if (is_no_name || accepts == a_word) {
    for (const std::string_view word : parameter.words) {
      if (same_word(word, value.text())) return std::string(word);
    }
  }
  if (accepts == a_word) {
    value.fail(fmt::format("`{}` cannot be `{}`{}", value.key, value.text(),
                           suggestion(value.text(), parameter.words)));
  }
  if (accepts == a_text) return read_text(value);
  const std::optional<Range> range = range_of(accepts);
  const unsigned names = accepts & (a_thing | a_person);
  if (range && (value.is_number() || (accepts & (a_point | names)) == 0)) {
    if (accepts != a_count) return value.number(*range);
    return static_cast<float>(value.whole(std::lround(range->low), std::lround(range->high)));
  }
  const bool is_point = value.kind == Field::Kind::list && !is_list_of_names(value);
  if ((accepts & a_point) != 0 && (is_point || names == 0)) return value.triple();
  return name_in(value, names);
}

std::string TaskReader::name_in(const Field& field, unsigned accepts) const {
  if (field.scalar == them_word && (accepts & a_person) != 0) {
    if (!has_them)
      field.fail("`them` is whom a branch's `whom` picks, and there is none above this");
    return field.scalar;
  }
  const std::string& name = roster.find(field, accepts).chief;
  if (name == doer)
    field.fail(fmt::format("`{}` must name someone other than `{}`", field.key, doer));
  return name;
}

const TaskSignature& TaskReader::signature_of(const Field& call) const {
  const auto found = std::ranges::find_if(signatures, [&](const TaskSignature& signature) {
    return same_word(signature.task, call.key);
  });
  if (found != signatures.end()) return *found;
  std::vector<std::string_view> tasks;
  for (const TaskSignature& signature : signatures) tasks.emplace_back(signature.task);
  call.fail(fmt::format("`{}` has no task `{}`{}", doer, call.key, suggestion(call.key, tasks)));
}

/// Whether it has a list of names that ends in `skip`, none of which the scene has.
bool TaskReader::is_skipped(const Field& value) const {
  if (!is_list_of_names(value))
    return std::ranges::any_of(value.children, [&](const Field& part) { return is_skipped(part); });
  return value.children.back().scalar == "skip" &&
         std::ranges::none_of(value.children,
                              [&](const Field& name) { return roster.has(name.scalar); });
}

TaskOrder TaskReader::order(const Field& call, const TaskSignature& signature) const {
  const std::vector<TaskParameter>& parameters = signature.parameters;
  TaskOrder result{signature.task, {}, signature.added};
  if (!parameters.empty() && parameters.front().accepts == a_performance) {
    result.arguments[parameters.front().key] = read_performance(call, sources);
  } else if (holds_tasks(signature)) {
    result.arguments[parameters.front().key] = read_plan(call, *this);
  } else if (call.kind == Field::Kind::map || call.kind == Field::Kind::nothing ||
             parameters.empty()) {
    std::vector<std::string> keys;
    keys.reserve(parameters.size());
    for (const TaskParameter& parameter : parameters) keys.push_back(lower_case(parameter.key));
    call.allow({keys.begin(), keys.end()});
    for (const TaskParameter& parameter : parameters) {
      const Field* value = call.find(lower_case(parameter.key));
      if (value == nullptr) continue;
      result.arguments[parameter.key] = parameter.accepts == a_recording
                                            ? read_spoken(*value, call["text"], sources)
                                            : argument(*value, parameter);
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

std::vector<TaskOrder> TaskReader::list(const Field& field) const {
  std::vector<TaskOrder> orders;
  for (const Field& item : field.items()) {
    const Field call = call_of(item);
    const TaskSignature& signature = signature_of(call);
    if (holds_tasks(signature) || !is_skipped(item)) orders.push_back(order(call, signature));
  }
  return orders;
}

void for_each_task(Field& person, std::string_view task, const std::function<void(Field&)>& visit) {
  if (person.find("do") != nullptr) visit_tasks(person.entry("do"), task, visit);
}

}  // namespace umwelt
