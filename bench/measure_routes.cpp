#include "bench/measure.hpp"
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
