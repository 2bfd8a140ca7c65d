#include "actors/crowd/floor_plan.hpp"

#include <numeric>

#include "actors/crowd/figures.hpp"

namespace umwelt::crowd {
namespace {

constexpr float block_m = 1;
constexpr float half_diagonal = 0.7072f;
constexpr float most_open_m = 6;
constexpr float finest_cell_m = 0.1f;
/// Any coarser, and a slanting door of half a metre might have no chain of cells through it.
constexpr float coarsest_cell_m = 0.175f;
constexpr float usual_most_cells = 1e6f;
/// People keep this far from a wall if they can.
constexpr float berth_m = 0.4f;
constexpr float ease_by_wall = 0.9f;
/// A gap this wide is a way through, however the cells fall in it.
constexpr float narrowest_way_m = 0.38f;
/// Someone who brushes a wall may be in a cell whose centre is this near it. It is over half a
/// cell, so no route crosses a wall.
constexpr float fringe_m = 0.12f;
constexpr float ease_in_fringe = 0.62f;
/// Ways round a corner are all about as quick, so that a stream does not squeeze past it in file.
constexpr float rounding_m = 1.5f;
constexpr float ease_by_corner = 0.7f;

/// Calls `visit(cell, distance_m)` for each cell whose centre is within `within_m` of the wall, and
/// for some of them twice.
template <class Visit>
void for_cells_near(const GroundGrid& grid, const Segment& wall, float within_m, Visit visit) {
  const Vec2 along = wall.to - wall.from;
  const int pieces = static_cast<int>(along.norm() / (4 * within_m)) + 1;
  for (int i = 0; i < pieces; ++i) {
    const Vec2 start = wall.from + along * (static_cast<float>(i) / static_cast<float>(pieces));
    const Segment piece{start, start + along / static_cast<float>(pieces)};
    grid.for_each_in(widened(piece.bounds(), within_m), [&](int cell, const Vec2& centre) {
      const float distance_m = (wall.nearest(centre) - centre).norm();
      if (distance_m < within_m) visit(cell, distance_m);
    });
  }
}

}  // namespace

FloorPlan::FloorPlan(const Area& bounds, std::vector<Edge> walls)
    : bounds_(bounds),
      walls_(std::move(walls)),
      blocks_(GroundGrid::over(bounds, block_m)),
      grid_(GroundGrid::over(bounds, std::clamp(std::sqrt(bounds.volume() / usual_most_cells),
                                                finest_cell_m, coarsest_cell_m))) {
  const std::array corners{bounds.corner(Area::BottomLeft), bounds.corner(Area::BottomRight),
                           bounds.corner(Area::TopRight), bounds.corner(Area::TopLeft)};
  for (std::size_t i = 0; i < corners.size(); ++i)
    walls_.push_back({{corners[i], corners[(i + 1) % corners.size()]}, false, false});
  list_walls();
  rate_cells();
}

void FloorPlan::list_walls() {
  std::vector<std::pair<int, std::uint32_t>> entries;
  open_m_.assign(blocks_.size(), most_open_m);
  for (std::uint32_t i = 0; i < walls_.size(); ++i) {
    for_cells_near(blocks_, walls_[i], reach_m + half_diagonal * block_m,
                   [&](int block, float) { entries.emplace_back(block, i); });
    if (i + 4 >= walls_.size()) continue;  // The bounds.
    for_cells_near(blocks_, walls_[i], most_open_m + block_m, [&](int block, float distance_m) {
      open_m_[block] = std::clamp(distance_m - half_diagonal * block_m, 0.0f, open_m_[block]);
    });
  }
  std::ranges::sort(entries);
  entries.erase(std::ranges::unique(entries).begin(), entries.end());
  first_listed_.assign(blocks_.size() + 1, 0);
  for (const auto& [block, wall] : entries) {
    ++first_listed_[block + 1];
    listed_.push_back(walls_[wall]);
  }
  std::partial_sum(first_listed_.begin(), first_listed_.end(), first_listed_.begin());
}

float FloorPlan::ease_beside(const Edge& wall, const Vec2& point) const {
  const Vec2 foot = wall.nearest(point);
  const float distance_m = (point - foot).norm();
  if (distance_m < fringe_m) return 0;
  constexpr float fitting_m = narrowest_way_m / 2;
  constexpr float slack_m = 0.002f;
  // Straight out from the nearest wall, there must be room for a body.
  if (distance_m < fitting_m && clearance_m(point) >= distance_m &&
      clearance_m(foot + (point - foot) * (fitting_m / distance_m)) < fitting_m - slack_m)
    return 0;
  const float room = (distance_m - wall_clearance_m) / (berth_m - wall_clearance_m);
  return room < 0 ? ease_in_fringe : mix(ease_by_wall, 1, room * (2 - room));
}

void FloorPlan::rate_cells() {
  ease_.assign(grid_.size(), 255);
  const auto lower = [&](int cell, float ease) {
    ease_[cell] = std::min(ease_[cell], static_cast<std::uint8_t>(255 * ease));
  };
  for (const Edge& wall : walls_) {
    for_cells_near(grid_, wall, berth_m, [&](int cell, float) {
      if (ease_[cell] > 0) lower(cell, ease_beside(wall, grid_.centre(cell)));
    });
    for (const Vec2& end : {wall.from, wall.to}) {
      for_cells_near(grid_, {end, end}, rounding_m, [&](int cell, float distance_m) {
        lower(cell, mix(ease_by_corner, 1, distance_m / rounding_m));
      });
    }
  }
}

float FloorPlan::clearance_m(const Vec2& point) const {
  float least = reach_m * reach_m;
  for (const Edge& wall : walls_near(point))
    least = std::min(least, (wall.nearest(point) - point).squaredNorm());
  return std::sqrt(least);
}

bool FloorPlan::is_crossed(const Segment& line, bool Edge::* quality) const {
  const Vec2 along = line.to - line.from;
  const int pieces = static_cast<int>(along.norm() / (2 * reach_m)) + 1;
  for (int i = 0; i < pieces; ++i) {
    const float share = (static_cast<float>(i) + 0.5f) / static_cast<float>(pieces);
    for (const Edge& wall : walls_near(line.from + along * share)) {
      if ((quality == nullptr || wall.*quality) && wall.crosses(line)) return true;
    }
  }
  return false;
}

// All of a wall lies behind its nearest point. So a step that stays before that point is safe.
Vec2 FloorPlan::slide(const Vec2& from, const Vec2& to) const {
  constexpr int most_rounds = 6;
  constexpr float slack_m = 0.002f;
  Vec2 step = at_most(to - from, reach_m - wall_clearance_m);
  const std::span<const Edge> near = walls_near(from);
  for (int round = 0; round < most_rounds; ++round) {
    bool is_clear = true;
    for (const Edge& wall : near) {
      const Vec2 away = from - wall.nearest(from);
      const float distance_m = std::max(away.norm(), 1e-6f);
      const float lack_m = wall_clearance_m - distance_m - away.dot(step) / distance_m;
      if (lack_m <= slack_m) continue;
      step += away * (lack_m / distance_m);
      is_clear = false;
    }
    if (is_clear) return from + step;
  }
  return from;
}

}  // namespace umwelt::crowd
