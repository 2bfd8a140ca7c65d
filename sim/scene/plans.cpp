#include "sim/scene/plans.hpp"

#include <fmt/format.h>

#include "actors/mind/choice/plan.hpp"
#include "sim/scene/conditions.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_branches = 100;
constexpr Range any_time_s{0, 86'400};

std::vector<TaskOrder> read_steps(const Field& list, const TaskReader& tasks) {
  std::vector<TaskOrder> steps = tasks.list(list);
  if (steps.empty()) list.fail(fmt::format("`{}` needs at least one task", list.key));
  return steps;
}

std::optional<Condition> condition_at(const Field& field, std::string_view key,
                                      const TaskReader& tasks) {
  const Field* condition = field.find(key);
  return condition != nullptr ? std::optional(read_condition(*condition, tasks)) : std::nullopt;
}

Branch read_branch(const Field& field, TaskReader tasks) {
  tasks.has_them = tasks.has_them || field.find("whom") != nullptr;
  return {.if_so = condition_at(field, "if", tasks),
          .while_so = condition_at(field, "while", tasks),
          .whom = condition_at(field, "whom", tasks),
          .tasks = read_steps(field["do"], tasks)};
}

Need read_need(const Field& field) {
  constexpr Range rising_s{1, any_time_s.high};
  if (field.kind == Field::Kind::scalar) return {field.key, field.number(rising_s)};
  field.allow({"rises_in", "start"});
  const Field* start = field.find("start");
  return {field.key, field["rises_in"].number(rising_s),
          start != nullptr ? std::optional(start->number({0, 1})) : std::nullopt};
}

Branch read_intention(const Field& field, std::span<const Need> needs, const TaskReader& tasks) {
  field.allow({"if", "while", "whom", "do", "eases", "habit", "persistence", "rest"});
  Branch branch = read_branch(field, tasks);
  branch.name = field.key;
  if (const Field* eases = field.find("eases")) {
    branch.eases = std::ranges::find(needs, eases->text(), &Need::name) - needs.begin();
    std::vector<std::string_view> names;
    for (const Need& need : needs) names.emplace_back(need.name);
    if (branch.eases == needs.size())
      eases->fail(
          fmt::format("there is no need `{}`{}", eases->text(), suggestion(eases->text(), names)));
  }
  branch.habit = field.number_or("habit", branch.eases ? 1 : branch.habit, {0, 10});
  branch.persistence = field.number_or("persistence", branch.persistence, {0, 10});
  branch.rest_s = field.number_or("rest", 0, any_time_s);
  return branch;
}

void read_choice(const Field& call, const TaskReader& tasks, Plan& plan) {
  call.allow({"needs", "among", "seconds"});
  if (const Field* needs = call.find("needs")) {
    for (const Field& need : needs->entries()) plan.needs.push_back(read_need(need));
  }
  const Field& among = call["among"];
  if (among.entries().empty() || among.entries().size() > most_branches)
    among.fail(fmt::format("`among` needs from 1 to {} intentions", most_branches));
  for (const Field& intention : among.entries())
    plan.branches.push_back(read_intention(intention, plan.needs, tasks));
}

}  // namespace

std::shared_ptr<const Plan> read_plan(const Field& call, const TaskReader& tasks) {
  auto plan = std::make_shared<Plan>();
  if (call.key == "choose") {
    read_choice(call, tasks, *plan);
  } else if (call.key == "priority") {
    for (const Field& branch : call.items(most_branches)) {
      branch.allow({"if", "while", "whom", "do"});
      plan->branches.push_back(read_branch(branch, tasks));
    }
    if (plan->branches.empty()) call.fail("`priority` needs at least one branch");
  } else if (call.key == "wait_until") {
    Field condition = call;
    std::erase_if(condition.children, [](const Field& entry) { return entry.key == "seconds"; });
    plan->until = read_condition(condition, tasks);
  } else if (call.key == "loop" && call.kind == Field::Kind::map) {
    call.allow({"do", "times", "until", "seconds"});
    plan->branches.push_back({.tasks = read_steps(call["do"], tasks)});
    plan->until = condition_at(call, "until", tasks);
    if (const Field* times = call.find("times"))
      plan->times = static_cast<int>(times->whole(1, 1'000'000));
  } else {
    plan->branches.push_back({.tasks = read_steps(call, tasks)});
  }
  if (const Field* seconds = call.kind == Field::Kind::map ? call.find("seconds") : nullptr)
    plan->seconds = seconds->number(any_time_s);
  return plan;
}

}  // namespace umwelt
