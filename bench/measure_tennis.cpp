#include "bench/measure.hpp"
#include "tests/support/tennis_trial.hpp"

namespace umwelt::bench {

using namespace test;

void measure_tennis(const std::optional<std::filesystem::path>& /*data*/) {
  constexpr int seeds = 9;
  constexpr int enough = 20;
  const std::vector<std::pair<const char*, std::vector<std::string>>> sights{
      {"with the usual vision", {}},
      {"at 5 glances a second", {"rate=5"}},
      {"at 3 glances a second", {"rate=3"}},
      {"with 64×48 pixels", {"size=[64, 48]"}},
      {"with 32×24 pixels", {"size=[32, 24]"}}};
  for (const auto& [name, vision] : sights) {
    std::vector<int> strokes;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
      Scenario run(tennis_scene(seed, vision));
      strokes.push_back(next_rally(run, enough));
    }
    std::ranges::sort(strokes);
    row(fmt::format("Strokes in the first rally, counted up to {}, {}", enough, name),
        fmt::format("Median {} ({} to {}) in {} seeds", strokes[seeds / 2], strokes.front(),
                    strokes.back(), seeds));
  }
}

}  // namespace umwelt::bench
