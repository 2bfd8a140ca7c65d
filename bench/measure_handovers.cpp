#include <map>

#include "bench/measure.hpp"
#include "tests/support/handover_trial.hpp"

namespace umwelt::bench {

using namespace test;

void measure_handovers(const std::optional<std::filesystem::path>& data) {
  if (!data) return;
  const std::filesystem::path objects = *data / "places/objects";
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

}  // namespace umwelt::bench
