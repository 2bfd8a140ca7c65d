#include "sim/scene/smoke.hpp"

#include "actors/crowd/setup.hpp"
#include "assets/rooms/outline.hpp"
#include "sim/scene/crowd_site.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_sources = 100;
constexpr float finest_cell_m = 0.5f;
constexpr float most_cells = 60'000;
constexpr float day_s = 86'400;
constexpr float depth_m = 4;

Vec2 place_of(const Field& at) {
  return at.children.size() == 2 ? at.pair() : on_plan(at.triple());
}

void lay_out(const crowd::FloorPlan& plan, SmokeSetup& setup) {
  const GroundGrid grid = setup.grid = GroundGrid::over(
      plan.bounds(), std::max(finest_cell_m, std::sqrt(plan.bounds().volume() / most_cells)));
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const auto is_open_to = [&](int next_column, int next_row) {
        return next_column < grid.columns && next_row < grid.rows &&
               !plan.is_crossed({grid.centre(column, row), grid.centre(next_column, next_row)},
                                &crowd::Edge::sealed);
      };
      setup.is_open.push_back({is_open_to(column + 1, row), is_open_to(column, row + 1)});
    }
  }
}

/// The cell that a point is in may have its centre beyond a wall.
int cell_open_to(const Vec2& place, const GroundGrid& grid, const crowd::FloorPlan& plan) {
  int best = grid.cell_of(place);
  float nearest_m = 2 * grid.cell_m;
  grid.for_each_in(crowd::widened(crowd::Area(place), grid.cell_m),
                   [&](int cell, const Vec2& centre) {
                     if ((centre - place).norm() >= nearest_m ||
                         plan.is_crossed({place, centre}, &crowd::Edge::sealed))
                       return;
                     best = cell;
                     nearest_m = (centre - place).norm();
                   });
  return best;
}

}  // namespace

std::shared_ptr<const SmokeSetup> read_smoke(const Field& root, const Scene& scene) {
  const std::span<const Field> entries = root.items_of("smoke", most_sources);
  if (entries.empty()) return nullptr;
  crowd::Area named = scene.crowds ? scene.crowds->plan.bounds() : crowd::Area();
  for (const Field& entry : entries) {
    entry.allow({"at", "time", "seconds", "rate"});
    named.extend(place_of(entry["at"]));
  }
  const crowd::FloorPlan plan = plan_of(scene, named, root["smoke"]);
  const auto setup = std::make_shared<SmokeSetup>();
  setup->floor_y = floor_y_of(scene);
  setup->top_y = setup->floor_y + depth_m;
  lay_out(plan, *setup);
  for (const Field& entry : entries) {
    const Tick from = ticks_in(entry.number_or("time", 0, {0, day_s}));
    setup->sources.push_back({cell_open_to(place_of(entry["at"]), setup->grid, plan), from,
                              from + ticks_in(entry.number_or("seconds", day_s, {0, day_s})),
                              entry.number_or("rate", 4, {0, 1000})});
  }
  return setup;
}

}  // namespace umwelt
