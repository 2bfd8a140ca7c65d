#include "bench/measure.hpp"
#include "tests/support/terrain_trial.hpp"

namespace umwelt::bench {
namespace {

using namespace test;

void measure_stones() {
  constexpr int fields = 100;
  int crossed = 0;
  int with_missteps = 0;
  for (int seed = 0; seed < fields; ++seed) {
    const TerrainTrial trial = try_terrain(stone_field(seed));
    crossed += trial.crossed() ? 1 : 0;
    with_missteps += trial.missteps > 0 ? 1 : 0;
  }
  row("Random stone fields crossed with every planted foot on a stone",
      fmt::format("{} of {}; a foot rested on nothing in {}", crossed, fields, with_missteps));
}

void measure_refusals() {
  constexpr int fields = 10;
  int refused = 0;
  for (int i = 0; i < fields; ++i) {
    // Every third field has no bed to wade.
    const TerrainTrial trial = try_terrain(stone_field(3 * i, 2));
    refused += trial.reason.starts_with("no way") && trial.missteps == 0 ? 1 : 0;
  }
  row("Fields with a gap 2 m wider that are refused, with no false step",
      fmt::format("{} of {}", refused, fields));
}

void measure_obstacles() {
  int passed = 0;
  int tried = 0;
  float deepest_m = 0;
  for (const float height_m : {1.5f, 1.7f, 1.95f}) {
    const std::string body = fmt::format("height: {}", height_m);
    const float scale = height_m / 1.7f;
    for (const float share : {0.0f, 0.5f, 1.0f}) {
      for (const std::string& scene : {hurdle(mix(0.15f, 0.45f, share) * scale, body),
                                       beam(mix(1.6f, 1.25f, share) * scale, body),
                                       ditch(mix(0.3f, 1.1f, share) * scale, body),
                                       block(mix(0.4f, 0.75f, share) * scale, body)}) {
        const TerrainTrial trial = try_terrain(scene);
        ++tried;
        passed += trial.crossed() ? 1 : 0;
        deepest_m = std::max(deepest_m, trial.deepest_m);
      }
    }
  }
  row("Hurdles, beams, ditches and blocks passed, at three sizes by three bodies",
      fmt::format("{} of {}; trunk, head or leg {:.0f} mm into one at worst", passed, tried,
                  1000 * deepest_m));
}

}  // namespace

void measure_terrain(const std::optional<std::filesystem::path>& /*data*/) {
  measure_stones();
  measure_refusals();
  measure_obstacles();
}

}  // namespace umwelt::bench
