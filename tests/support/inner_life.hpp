#pragma once
#include "actors/mind/psyche.hpp"
#include "sim/actor.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt::test {

inline const Vec3& place_of(const Scenario& run, std::string_view person) {
  return run.world().person(person)->ground.position;
}

inline Psyche psyche_of(const Scenario& run, std::size_t actor = 0) {
  return run.simulation().actor(actor).psyche();
}

template <class Value>
Value detail(const Event& event, std::string_view key) {
  return std::get<Value>(
      std::ranges::find(event.details, key, [](const auto& entry) { return entry.first; })->second);
}

/// All that they have said, run together.
inline std::string words_of(const Scenario& run, std::string_view person) {
  std::string words;
  for (const Event& event : run.events()) {
    if (event.actor == person && event.kind == "said")
      words += detail<std::string>(event, "text") + ' ';
  }
  return words;
}

constexpr std::string_view mug_on_a_stool = R"(
things:
  - {name: stool, prop: stool, at: [0, 0, -0.7]}
  - {name: table, prop: table, at: [-2.5, 0, 0]}
  - {name: mug, prop: mug, mass: 0.25, rests_on: stool}
)";

}  // namespace umwelt::test
