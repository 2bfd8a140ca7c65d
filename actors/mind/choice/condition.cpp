#include "actors/mind/choice/condition.hpp"

#include "actors/mind/choice/tests.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

std::size_t best_action(const Deliberation& deliberation, const Me& me, std::string_view them) {
  pooled::Vector<Table> evidence;
  for (const auto& [chance, condition] : deliberation.observed) {
    if (const Degree degree = degree_of(condition, me, them))
      evidence.push_back({{chance}, {1.0 - *degree, *degree}});
  }
  const pooled::Vector<double> utilities = expected_utilities(deliberation.network, evidence);
  return static_cast<std::size_t>(std::ranges::max_element(utilities) - utilities.begin());
}

/// The least of the parts. A part that she cannot tell matters only if no other is false.
Degree all_of(std::span<const Condition> parts, bool negated, const Me& me, std::string_view them) {
  float least = 1;
  bool is_known = true;
  for (const Condition& part : parts) {
    const Degree degree = degree_of(part, me, them);
    is_known = is_known && degree;
    if (degree) least = std::min(least, negated ? 1 - *degree : *degree);
    if (least == 0) break;
  }
  return is_known || least <= 0.5f ? Degree(least) : std::nullopt;
}

}  // namespace

Degree degree_of(const Condition& condition, const Me& me, std::string_view them) {
  switch (condition.form) {
    case Condition::Form::test:
      return run_test(condition.test, me, them);
    case Condition::Form::all:
      return all_of(condition.parts, false, me, them);
    case Condition::Form::negation:
      return all_of(condition.parts, true, me, them);
    case Condition::Form::any: {
      const Degree none = all_of(condition.parts, true, me, them);
      return none ? Degree(1 - *none) : std::nullopt;
    }
    case Condition::Form::decision:
      break;
  }
  const std::size_t best = best_action(*condition.deliberation, me,
                                       condition.about == them_word ? them : condition.about);
  return (condition.action ? best == *condition.action : best != 0) ? 1.0f : 0.0f;
}

}  // namespace umwelt
