#include "bench/measure.hpp"
#include "tests/support/twin_worlds.hpp"

namespace umwelt::bench {

using namespace test;

namespace {

std::ptrdiff_t impacts_heard(const test::Scenario& run) {
  return std::ranges::count_if(run.events(), [](const Event& event) {
    return event.kind == "heard" && event.what == "impact";
  });
}

}  // namespace

void measure_twins(const std::optional<std::filesystem::path>& /*data*/) {
  constexpr std::uint64_t pairs = 20;
  int sealed = 0;
  int overheard = 0;
  int threaded = 0;
  for (std::uint64_t seed = 1; seed <= pairs; ++seed) {
    const std::string text = sealed_box_scene(seed, 5 * seed + 1 + seed % 4);
    Scenario empty(sealed_box_scene(seed, 0));
    Scenario full(text);
    Scenario parallel(parse_scene(text), 2);
    if (!first_difference(empty, full)) {
      ++sealed;
    } else if (impacts_heard(full) > impacts_heard(empty)) {
      ++overheard;
    }
    while (parallel.world().tick < full.world().tick) parallel.step();
    threaded += parallel.simulation().hash() == full.simulation().hash() ? 1 : 0;
  }
  row("Worlds that differ inside a sealed box, with bit-identical motion",
      fmt::format("{} of {}; in {} more, the contents had been heard", sealed, pairs, overheard));
  row("Runs with the same hash on one thread and two", fmt::format("{} of {}", threaded, pairs));
}

}  // namespace umwelt::bench
