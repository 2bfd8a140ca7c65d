#include <algorithm>

#include "bench/measure.hpp"
#include "tests/support/door_trial.hpp"

namespace umwelt::bench {
namespace {

using namespace test;

constexpr int layouts = 30;

void measure_passing(std::string_view doors, DoorKind kind) {
  std::vector<double> seconds;
  float deepest_m = 0;
  for (int seed = 0; seed < layouts; ++seed) {
    const DoorTrial trial = try_door(door_scene(kind, seed));
    if (trial.arrived && trial.by_hand) seconds.push_back(trial.seconds);
    deepest_m = std::max(deepest_m, trial.deepest_m);
  }
  std::ranges::sort(seconds);
  row(fmt::format("Unknown {} that she opens by hand and gets through", doors),
      fmt::format(
          "{} of {}; the whole walk takes a median {:.0f} s; trunk {:.0f} mm into one at worst",
          seconds.size(), layouts, seconds.empty() ? 0 : seconds[seconds.size() / 2],
          1000 * deepest_m));
}

void measure_locked() {
  int refused = 0;
  for (int seed = 0; seed < layouts; ++seed)
    refused += try_door(door_scene(DoorKind::locked, seed)).reason.ends_with("is locked") ? 1 : 0;
  row("Locked doors that she finds to be so", fmt::format("{} of {}", refused, layouts));
}

void measure_meetings() {
  int passed = 0;
  for (int seed = 0; seed < layouts; ++seed)
    passed += try_door(meeting_scene(seed)).arrived ? 1 : 0;
  row("Two who come to a shut door from opposite sides at once, and both get through",
      fmt::format("{} of {}", passed, layouts));
}

}  // namespace

void measure_doors(const std::optional<std::filesystem::path>& /*data*/) {
  measure_passing("doors to push", DoorKind::push);
  measure_passing("doors to pull", DoorKind::pull);
  measure_passing("bare boxes on a hinge", DoorKind::bare);
  measure_passing("sprung doors to push", DoorKind::sprung_push);
  measure_passing("sprung doors to pull", DoorKind::sprung_pull);
  measure_passing("sprung doors to pull, with a mug in one hand and not dropped,", DoorKind::laden);
  measure_passing("sliding doors", DoorKind::sliding);
  measure_locked();
  measure_meetings();
}

}  // namespace umwelt::bench
