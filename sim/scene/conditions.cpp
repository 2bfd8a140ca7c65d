#include "sim/scene/conditions.hpp"

#include <fmt/format.h>

#include <ranges>

#include "actors/mind/choice/tests.hpp"
#include "assets/text.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_parts = 100;

bool speaks_of_them(const Condition& condition) {
  return std::ranges::any_of(condition.parts, speaks_of_them) ||
         std::ranges::any_of(condition.test.arguments, [](const auto& entry) {
           const auto* name = std::get_if<std::string>(&entry.second);
           return name != nullptr && *name == them_word && entry.first != "words";
         });
}

Condition read_decision(const Field& field, const TaskReader& tasks) {
  const bool is_bare = field.kind == Field::Kind::scalar;
  if (!is_bare) field.allow({"network", "to", "about"});
  const Field& name = is_bare ? field : field["network"];
  if (tasks.networks.empty()) field.fail("one network cannot ask what another decides");
  const auto found = tasks.networks.find(name.text());
  if (found == tasks.networks.end()) {
    std::vector<std::string_view> names;
    for (const auto& [known, network] : tasks.networks) names.emplace_back(known);
    name.fail(
        fmt::format("no network is named `{}`{}", name.text(), suggestion(name.text(), names)));
  }
  Condition condition{.form = Condition::Form::decision, .deliberation = found->second};
  const Field* about = is_bare ? nullptr : field.find("about");
  if (about == nullptr && !tasks.has_them &&
      std::ranges::any_of(found->second->observed | std::views::values, speaks_of_them))
    field.fail(
        fmt::format("`{}` decides about a person, so it needs `about` or a `whom`", name.text()));
  if (is_bare) return condition;
  if (about != nullptr) condition.about = tasks.name_in(*about, a_person);
  if (const Field* action = field.find("to")) {
    const std::vector<std::string>& actions = found->second->actions;
    condition.action = std::ranges::find(actions, action->text()) - actions.begin();
    if (condition.action == actions.size())
      action->fail(fmt::format("`{}` has no action `{}`{}", name.text(), action->text(),
                               suggestion(action->text(), {actions.begin(), actions.end()})));
  }
  return condition;
}

Condition read_test(const Field& call, const TaskReader& tasks) {
  using enum Condition::Form;
  if (call.key == "not") return {.form = negation, .parts = {read_condition(call, tasks)}};
  if (call.key == "decides") return read_decision(call, tasks);
  if (call.key == "all" || call.key == "any") {
    Condition condition{.form = call.key == "all" ? all : any};
    for (const Field& part : call.items(most_parts))
      condition.parts.push_back(read_condition(part, tasks));
    return condition;
  }
  const std::vector<TaskSignature>& signatures = test_signatures();
  const auto found = std::ranges::find(signatures, call.key, &TaskSignature::task);
  if (found != signatures.end()) return {.form = test, .test = tasks.order(call, *found)};
  std::vector<std::string_view> names{"all", "any", "not", "decides"};
  for (const TaskSignature& signature : signatures) names.emplace_back(signature.task);
  call.fail(fmt::format("there is no condition `{}`{}", call.key, suggestion(call.key, names)));
}

}  // namespace

Condition read_condition(const Field& field, const TaskReader& tasks) {
  if (field.kind == Field::Kind::scalar)
    return read_test({.origin = field.origin, .key = lower_case(field.scalar)}, tasks);
  if (field.kind != Field::Kind::map) field.fail_expecting("a condition, such as `{sees: mug}`");
  if (field.children.empty())
    field.fail(fmt::format("`{}` needs a condition, such as `{{sees: mug}}`", field.key));
  Condition all;
  for (const Field& call : field.entries()) all.parts.push_back(read_test(call, tasks));
  return all;
}

}  // namespace umwelt
