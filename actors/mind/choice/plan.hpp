#pragma once
#include "actors/mind/choice/condition.hpp"

namespace umwelt {

/// Tasks to do in turn, and when.
struct Branch {
  std::string name;
  std::optional<Condition> if_so;     ///< To start.
  std::optional<Condition> while_so;  ///< To start, and to go on.
  /// It is for one person, "them", of whom this holds.
  std::optional<Condition> whom;
  std::vector<TaskOrder> tasks;

  // As an intention.
  std::optional<std::size_t> eases;  ///< One of the plan's needs.
  float habit = 0.5f;         ///< Her urge for it, times the need that it eases if there is one.
  float persistence = 0.25f;  ///< How much stronger another urge must be to break it off.
  float rest_s = 0;           ///< After it, before she would again.
};

struct Need {
  std::string name;
  float rises_in_s = 0;        ///< From nothing to 1.
  std::optional<float> start;  ///< If none, it is left to chance.
};

/// What an inner node of a behaviour tree has under it. Its task says how that is gone through.
struct Plan {
  std::vector<Branch> branches;
  std::vector<Need> needs;
  std::optional<Condition> until;
  std::optional<int> times;
  std::optional<float> seconds;
};

inline std::shared_ptr<const Plan> plan_of(const TaskOrder& order) {
  return std::get<std::shared_ptr<const Plan>>(order.arguments.at("plan"));
}
/// Whom the branches above it were considering; empty if nobody.
std::string them_of(const TaskOrder& order);

/// Whom she would start the branch for now: `them` unless it picks its own. Nothing if she would
/// not start it.
std::optional<std::string> opening_for(const Branch& branch, const Me& me, const std::string& them);
Behaviour start_for(TaskOrder order, const std::string& them);
/// Its tasks in turn, until one fails or its `while_so` does.
Behaviour start_branch(std::shared_ptr<const Plan> plan, std::size_t branch,
                       const std::string& them);

}  // namespace umwelt
