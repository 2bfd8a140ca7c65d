#pragma once
#include "tests/support/scenario.hpp"

namespace umwelt::test {

template <class Number = float>
Number number_in(const Event& event, std::string_view key) {
  return std::get<Number>(
      std::ranges::find(event.details, key, &std::pair<std::string, Event::Detail>::first)->second);
}

/// The shipped court, with one of both players' vision keys changed, as in "rate=5".
inline Scene tennis_scene(std::uint64_t seed, const std::vector<std::string>& vision = {}) {
  SceneOptions options{.seed = seed};
  for (const std::string& setting : vision) {
    options.overrides.push_back("actors.ada.senses.vision." + setting);
    options.overrides.push_back("actors.ben.senses.vision." + setting);
  }
  return load_scene("tennis", options);
}

/// Runs until the next rally ends or has `enough` strokes, and gives how many it had: 0 if no ball
/// is hit for 25 s.
inline int next_rally(Scenario& run, int enough) {
  int strokes = 0;
  for (Tick until = run.world().tick + ticks_in(25); run.world().tick < until;) {
    run.step();
    for (const Event& event : run.simulation().events()) {
      if (event.kind == "rally") return number_in<int>(event, "strokes");
      if (event.kind != "hit") continue;
      if (++strokes == enough) return strokes;
      until = run.world().tick + ticks_in(25);
    }
  }
  return strokes;
}

}  // namespace umwelt::test
