#include "actors/mind/routes/route_search.hpp"

#include <utility>

namespace umwelt {
namespace {

constexpr int cells_per_tick = 200;
/// 800 m² of floor. Round a goal that is walled in, unknown space would go on for ever.
constexpr std::size_t most_cells = 80'000;
constexpr float unknown_toll = 0.1f;
constexpr float cramped_toll = 1.5f;
/// She would walk this much further to stand a metre nearer the best distance.
constexpr float stance_toll = 8;
/// A little greed finds a route across open floor at once, and one at most this much too long.
constexpr float greed = 1.15f;

}  // namespace

RouteSearch::RouteSearch(FloorMap map, const Vec3& from, Destination to)
    : map_(std::move(map)), start_(map_.cell_at(from)), to_(std::move(to)) {
  nodes_[start_.key()] = {start_};
  open_.push({0, start_, false});
}

RouteSearch::State RouteSearch::advance(const Octree& space) {
  for (int step = 0; step < cells_per_tick; ++step) {
    if (open_.empty() || nodes_.size() > most_cells) return State::no_way;
    const Open next = open_.top();
    if (next.ends_here) {
      end_ = next.cell;
      return State::found;
    }
    open_.pop();
    Node& node = nodes_[next.cell.key()];
    if (!std::exchange(node.closed, true)) expand(space, next.cell, node.cost_m);
  }
  return State::searching;
}

void RouteSearch::expand(const Octree& space, Square cell, float cost_m) {
  if (const auto ending_m = cost_of_ending(space, cell)) {
    open_.push({cost_m + *ending_m, cell, true});
  }
  // From a tight spot, any step that makes it no tighter will do.
  const float needed_m = std::min(least_clearance_m, map_.clearance_m(cell));
  for (int dz = -1; dz <= 1; ++dz) {
    for (int dx = -1; dx <= 1; ++dx) {
      const Square next{cell.x + dx, cell.z + dz};
      const float clearance_m = map_.clearance_m(next);
      const bool escaping = (map_.centre_of(next) - map_.centre_of(start_)).norm() < 0.45f;
      if (next == cell || clearance_m < (escaping ? needed_m : least_clearance_m)) continue;
      const float cramped =
          (ample_clearance_m - clearance_m) / (ample_clearance_m - least_clearance_m);
      const float toll = 1 + cramped_toll * cramped * cramped +
                         (map_.footing(next) == Footing::unknown ? unknown_toll : 0);
      const float total_m = cost_m + toll * (map_.centre_of(next) - map_.centre_of(cell)).norm();
      const auto [node, fresh] = nodes_.try_emplace(next.key());
      if (!fresh && (node->second.closed || node->second.cost_m <= total_m)) continue;
      node->second = {cell, total_m};
      const float left_m = horizontal(map_.centre_of(next) - to_.centre).norm() - to_.best_m;
      open_.push({total_m + greed * std::max(left_m, 0.0f), next, false});
    }
  }
}

std::optional<float> RouteSearch::cost_of_ending(const Octree& space, Square cell) const {
  const Vec3 offset = horizontal(map_.centre_of(cell) - to_.centre);
  const float distance_m = offset.norm();
  if (distance_m > to_.furthest_m) return std::nullopt;
  if (to_.to_reach) {
    // The cells round the target itself hold whatever it stands on.
    const Vec3 shoulder = map_.centre_of(cell) + up() * 1.3f;
    const Vec3 near_target = to_.centre + up() * 0.15f + offset.normalized() * 0.12f;
    if (!line_is_open(space, shoulder, near_target)) return std::nullopt;
  }
  return stance_toll * std::abs(distance_m - to_.best_m) +
         2 * (to_.side.norm() - to_.side.dot(offset.normalized()));
}

std::vector<Vec3> RouteSearch::route() const {
  std::vector<Vec3> points{map_.centre_of(end_)};
  for (Square cell = end_; cell != start_;) {
    cell = nodes_.at(cell.key()).parent;
    points.push_back(map_.centre_of(cell));
  }
  std::ranges::reverse(points);
  return points;
}

}  // namespace umwelt
