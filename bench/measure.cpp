// Prints the table in docs/measurements.md. The tests run a few of each of these trials.
#include <fmt/format.h>

#include <cstdlib>
#include <map>

#include "tests/support/handover_trial.hpp"
#include "tests/support/twin_worlds.hpp"

namespace {

using namespace umwelt;
using namespace umwelt::test;

void row(std::string_view figure, std::string_view measured) {
  fmt::print("| {} | {} |\n", figure, measured);
  std::fflush(stdout);
}

void measure_handovers(const std::filesystem::path& objects) {
  constexpr std::uint64_t runs = 60;
  std::map<std::string, int> done;
  HandoverTrial worst;
  std::vector<double> seconds;
  for (std::uint64_t seed = 0; seed < runs; ++seed) {
    Scenario run(handover_scene(objects, seed));
    const HandoverTrial trial = try_handover(run);
    const char* name = one_hand_objects[seed % one_hand_objects.size()].name;
    done[name] += trial.failure.empty() ? 1 : 0;
    if (!trial.failure.empty()) fmt::print(stderr, "seed {}, {}: {}\n", seed, name, trial.failure);
    worst.longest_step_m = std::max(worst.longest_step_m, trial.longest_step_m);
    worst.sharpest_change_m = std::max(worst.sharpest_change_m, trial.sharpest_change_m);
    seconds.push_back(trial.seconds);
  }
  int total = 0;
  std::string each;
  for (const auto& [name, count] : done) {
    total += count;
    each += fmt::format("{}{} {}", each.empty() ? "" : ", ", name, count);
  }
  std::ranges::sort(seconds);
  row("Handovers that end at rest on the table", fmt::format("{} of {} ({})", total, runs, each));
  row("Median time from the start to her hand coming away",
      fmt::format("{:.1f} s", seconds[runs / 2]));
  row("The object's longest step in one tick",
      fmt::format("{:.0f} mm", 1000 * worst.longest_step_m));
  row("The most that its step changes from one tick to the next",
      fmt::format("{:.1f} mm", 1000 * worst.sharpest_change_m));
}

void measure_twins() {
  constexpr std::uint64_t pairs = 20;
  int sealed = 0;
  int threaded = 0;
  for (std::uint64_t seed = 1; seed <= pairs; ++seed) {
    const std::string text = sealed_box_scene(seed, 5 * seed + 1 + seed % 4);
    Scenario empty(sealed_box_scene(seed, 0));
    Scenario full(text);
    Scenario parallel(parse_scene(text), 2);
    sealed += first_difference(empty, full) ? 0 : 1;
    while (parallel.world().tick < full.world().tick) parallel.step();
    threaded += parallel.simulation().hash() == full.simulation().hash() ? 1 : 0;
  }
  row("Worlds that differ inside a sealed box, with bit-identical motion",
      fmt::format("{} of {}", sealed, pairs));
  row("Runs with the same hash on one thread and two", fmt::format("{} of {}", threaded, pairs));
}

}  // namespace

int main() {
  const char* data = std::getenv("UMWELT_TEST_DATA");
  row("Figure", "Measured");
  row("---", "---");
  if (data != nullptr) {
    measure_handovers(std::filesystem::absolute(data) / "places/objects");
  } else {
    row("Handovers", "skipped: needs UMWELT_TEST_DATA");
  }
  measure_twins();
}
