#include "actors/mind/choice/plan.hpp"

#include "actors/mind/distances.hpp"
#include "actors/mind/task.hpp"
#include "core/pooled.hpp"
#include "core/sort_few.hpp"

namespace umwelt {
namespace {

/// Whoever has been out of her senses for longer is out of mind.
constexpr Tick in_mind = Tick{3} * ticks_per_second;

struct RunBranch {
  std::shared_ptr<const Plan> plan;
  const Branch* branch;
  std::string them;
  std::size_t next = 0;
  Behaviour task;

  Decision operator()(const Me& me) {
    if (branch->while_so && !holds(*branch->while_so, me, them))
      return succeed("it is no longer called for");
    if (!task) task = start_for(branch->tasks[next++], them);
    Decision decision = task(me);
    if (decision.status == Status::running) return decision;
    task = nullptr;
    if (decision.status != Status::succeeded) return fail(decision.reason);
    if (next < branch->tasks.size()) decision.status = Status::running;
    return decision;
  }
};

}  // namespace

std::string them_of(const TaskOrder& order) {
  return argument_or(order, std::string(them_word), std::string());
}

std::optional<std::string> opening_for(const Branch& branch, const Me& me,
                                       const std::string& them) {
  const auto is_open = [&](std::string_view person) {
    return std::ranges::all_of(
        std::array{&branch.if_so, &branch.while_so, &branch.whom},
        [&](const auto* condition) { return !*condition || holds(**condition, me, person); });
  };
  if (!branch.whom) return is_open(them) ? std::optional(them) : std::nullopt;
  pooled::Vector<const Track*> people;
  for (const Track& track : me.belief.tracks().people()) {
    if (track.source != Source::hearsay && me.belief.now() - track.sensed_at < in_mind)
      people.push_back(&track);
  }
  sort_few(people, std::less(),
           [&](const Track* person) { return apart_m(person->position, me.belief.here()); });
  const auto nearest = std::ranges::find_if(people, is_open, &Track::name);
  return nearest != people.end() ? std::optional(std::string((*nearest)->name)) : std::nullopt;
}

Behaviour start_for(TaskOrder order, const std::string& them) {
  for (auto& [key, argument] : order.arguments) {
    if (const auto* name = std::get_if<std::string>(&argument);
        name != nullptr && *name == them_word && key != "text")
      argument = them;
  }
  if (order.arguments.contains("plan")) order.arguments[std::string(them_word)] = them;
  return start_task(order);
}

Behaviour start_branch(std::shared_ptr<const Plan> plan, std::size_t branch,
                       const std::string& them) {
  const Branch* chosen = &plan->branches[branch];
  return RunBranch{std::move(plan), chosen, them};
}

}  // namespace umwelt
