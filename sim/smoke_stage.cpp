#include "sim/smoke_stage.hpp"

#include "sim/scene/smoke.hpp"
#include "world/smoke.hpp"

namespace umwelt {
namespace {

constexpr Tick ticks_per_step = 9;
constexpr int substeps = 3;
constexpr float substep_s = seconds_in(ticks_per_step) / substeps;
/// Stands in for the draughts and the heat that carry real smoke.
constexpr float diffusion_m2_per_s = 1.5f;
constexpr float clearing_s = 120;
/// Less than this is no smoke at all, and never a slow denormal number.
constexpr float faintest_per_m = 1e-6f;

}  // namespace

void spread_smoke(const SmokeSetup& setup, Snapshot& world) {
  const GroundGrid& grid = setup.grid;
  if (!world.smoke)
    world.smoke =
        std::make_shared<Smoke>(grid, std::vector<float>(grid.size()), setup.floor_y, setup.top_y);
  const auto has_begun = [&](const SmokeSetup::Source& source) { return source.from < world.tick; };
  if (world.tick % ticks_per_step != 0 || std::ranges::none_of(setup.sources, has_begun)) return;

  const auto smoke = std::make_shared<Smoke>(*world.smoke);
  std::vector<float>& now = smoke->extinction_per_m;
  const float cell_m2 = grid.cell_m * grid.cell_m;
  const float exchanged = diffusion_m2_per_s * substep_s / cell_m2;
  for (int substep = 0; substep < substeps; ++substep) {
    for (const SmokeSetup::Source& source : setup.sources) {
      if (has_begun(source) && world.tick <= source.until)
        now[source.cell] += source.m2_per_s * substep_s / cell_m2;
    }
    const std::vector<float> before = now;
    for (std::size_t cell = 0; cell < now.size(); ++cell) {
      for (const int axis : {0, 1}) {
        if (!setup.is_open[cell][axis]) continue;
        const std::size_t next = cell + (axis == 0 ? 1 : grid.columns);
        const float passed = exchanged * (before[cell] - before[next]);
        now[cell] -= passed;
        now[next] += passed;
      }
    }
  }
  for (float& per_m : now)
    per_m = per_m < faintest_per_m ? 0 : per_m * (1 - seconds_in(ticks_per_step) / clearing_s);
  world.smoke = smoke;
}

}  // namespace umwelt
