#pragma once
#include "actors/mind/behaviour.hpp"
#include "actors/mind/choice/decision_network.hpp"
#include "core/task_order.hpp"

namespace umwelt {

struct Deliberation;

/// In a condition or a task, it stands for the person who is being considered.
constexpr std::string_view them_word = "them";

/// Something that she may believe.
struct Condition {
  enum class Form : std::uint8_t { test, all, any, negation, decision };

  Form form = Form::all;
  TaskOrder test;  ///< Written like a task, and checked against one of `test_signatures()`.
  std::vector<Condition> parts;

  std::shared_ptr<const Deliberation> deliberation;
  std::optional<std::size_t> action;  ///< That it must choose. If none, any but its first.
  std::string about{them_word};
};

/// A decision network, and what she observes for it.
struct Deliberation {
  DecisionNetwork network;
  std::vector<std::string> actions;
  /// Each is evidence for a chance of two states, as strongly as it holds.
  std::vector<std::pair<std::size_t, Condition>> observed;
};

/// How far it holds, from 0 to 1. Nothing if she cannot tell.
using Degree = std::optional<float>;

Degree degree_of(const Condition& condition, const Me& me, std::string_view them);
inline bool holds(const Condition& condition, const Me& me, std::string_view them) {
  return degree_of(condition, me, them).value_or(0) > 0.5f;
}

}  // namespace umwelt
