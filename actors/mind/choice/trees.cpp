#include "actors/mind/choice/plan.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/psyche.hpp"
#include "actors/mind/task.hpp"

// The inner nodes of the behaviour trees that scenes hold.
namespace umwelt {
namespace {

/// Conditions are looked at this often, which is as often as she usually glances.
constexpr int ticks_between_checks = 6;

struct Node {
  std::shared_ptr<const Plan> plan;
  std::string them;

  explicit Node(const TaskOrder& order) : plan(plan_of(order)), them(them_of(order)) {}
  [[nodiscard]] const std::vector<TaskOrder>& tasks() const { return plan->branches.front().tasks; }
};

/// Each in turn, until one succeeds.
struct First : Node {
  using Node::Node;
  std::size_t next = 0;
  Behaviour task;

  Decision operator()(const Me& me) {
    if (!task) task = start_for(tasks()[next++], them);
    Decision decision = task(me);
    if (decision.status == Status::running || decision.status == Status::succeeded) return decision;
    task = nullptr;
    decision.status = next < tasks().size() ? Status::running : Status::failed;
    return decision;
  }
};

struct OneOf : Node {
  using Node::Node;
  Behaviour task;

  Decision operator()(const Me& me) {
    if (!task) task = start_for(tasks()[me.psyche->random.next() % tasks().size()], them);
    return task(me);
  }
};

/// The first branch that is open, until it ends or one before it opens.
struct Priority : Node {
  using Node::Node;
  std::size_t chosen = plan->branches.size();
  Behaviour branch;
  bool is_mid_step = false;

  Decision operator()(const Me& me) {
    if (!branch || (!is_mid_step && me.belief.now() % ticks_between_checks == 0)) choose(me);
    if (!branch) return fail("no branch applies");
    Decision decision = branch(me);
    is_mid_step = decision.intent.step.has_value();
    return decision;
  }

  void choose(const Me& me) {
    for (std::size_t i = 0; i < chosen; ++i) {
      const std::optional<std::string> whom = opening_for(plan->branches[i], me, them);
      if (!whom) continue;
      chosen = i;
      branch = start_branch(plan, i, *whom);
    }
  }
};

/// Over and over, whether it succeeds or not.
struct Loop : Node {
  using Node::Node;
  Behaviour round;
  int rounds = 0;
  Stopwatch elapsed;

  Decision operator()(const Me& me) {
    if (plan->until && holds(*plan->until, me, them))
      return succeed("what she waited for has come about");
    const bool is_over =
        (plan->seconds && elapsed.tick() > *plan->seconds) || (!round && rounds == plan->times);
    if (is_over)
      return plan->until ? fail("what she waited for did not come about")
                         : succeed("has gone on long enough");
    if (plan->branches.empty()) return act(at_ease(me), "waiting");
    if (!round) round = start_branch(plan, 0, them);
    Decision decision = round(me);
    if (decision.status != Status::running) {
      round = nullptr;
      ++rounds;
    }
    return act(decision.intent, decision.reason);
  }
};

template <class Kind>
Task node_task(std::string name) {
  return {{std::move(name), {{"plan", a_plan}}},
          [](const TaskOrder& order) -> Behaviour { return Kind(order); }};
}

}  // namespace

Task sequence_task() {
  return {{"sequence", {{"plan", a_plan}}},
          [](const TaskOrder& order) { return start_branch(plan_of(order), 0, them_of(order)); }};
}
Task first_task() { return node_task<First>("first"); }
Task one_of_task() { return node_task<OneOf>("one_of"); }
Task priority_task() { return node_task<Priority>("priority"); }
Task loop_task() { return node_task<Loop>("loop"); }
Task wait_until_task() { return node_task<Loop>("wait_until"); }

}  // namespace umwelt
