#include "bench/measure.hpp"
#include "tests/support/doorway_trial.hpp"
#include "tests/support/route_trial.hpp"

namespace umwelt::bench {
namespace {

using namespace test;

void measure(std::string_view what, const std::vector<RouteProblem>& problems, bool knows_all) {
  int arrived = 0;
  std::vector<float> ratios;
  float nearest_m = 1;
  for (const RouteProblem& problem : problems) {
    const RouteTrial trial = try_route(problem, knows_all);
    arrived += trial.arrived ? 1 : 0;
    ratios.push_back(trial.length_m / problem.listed_m);
    nearest_m = std::min(nearest_m, trial.nearest_wall_m);
  }
  std::ranges::sort(ratios);
  row(fmt::format("{}, {}", what, knows_all ? "with `knows: all`" : "with no knowledge"),
      fmt::format("{} of {} reached; path {:.2f} of the listed length at the median, {:.2f} at "
                  "worst; chest {:.2f} m from any surface",
                  arrived, problems.size(), ratios[ratios.size() / 2], ratios.back(), nearest_m));
}

}  // namespace

void measure_doorway(const std::optional<std::filesystem::path>& /*data*/) {
  constexpr int seeds = 50;
  for (const int actors : {2, 8}) {
    int passed = 0;
    DoorwayTrial worst;
    for (int seed = 0; seed < seeds; ++seed) {
      const DoorwayTrial trial = try_doorway(actors, seed);
      passed += trial.all_arrived ? 1 : 0;
      worst = {true, std::max(worst.seconds, trial.seconds),
               std::min(worst.nearest_m, trial.nearest_m),
               std::min(worst.nearest_wall_m, trial.nearest_wall_m)};
    }
    row(fmt::format("{} actors both ways through a 0.9 m doorway", actors),
        fmt::format("All arrive in {} of {} runs, within {:.0f} s; middles {:.2f} m from each "
                    "other and {:.2f} m from the wall at least",
                    passed, seeds, worst.seconds, worst.nearest_m, worst.nearest_wall_m));
  }
}

void measure_routes(const std::optional<std::filesystem::path>& data) {
  if (!data) return;
  for (const char* map : {"maze-32-32-2", "room-32-32-4", "room-64-64-8"}) {
    const std::vector<RouteProblem> problems =
        maze_problems(*data / fmt::format("places/mazes/{}.map", map));
    for (const bool knows_all : {false, true}) measure(map, problems, knows_all);
  }
  measure("House, garage and dungeon", model_problems(*data / "places/scenes/scenes.json"), false);
}

}  // namespace umwelt::bench
