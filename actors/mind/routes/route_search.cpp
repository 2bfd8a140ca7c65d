#include "actors/mind/routes/route_search.hpp"

#include <utility>

#include "perception/memory/in_view.hpp"

namespace umwelt {
namespace {

constexpr int cells_per_tick = 200;
/// 800 m² of floor. Round a goal that is walled in, unknown space would go on for ever.
constexpr std::size_t most_cells = 80'000;
constexpr float unknown_toll = 0.1f;
constexpr float cramped_toll = 1.5f;
/// A cell of climbing or descent is worth this much walking, so she goes round a low box.
constexpr float climb_m = 0.25f;
/// She would walk this much further to stand a metre nearer the best distance.
constexpr float stance_toll = 8;
/// A little greed finds a route across open floor at once, and one at most this much too long.
constexpr float greed = 1.15f;

}  // namespace

RouteSearch::RouteSearch(FloorMap map, const Vec3& from, Destination to)
    : map_(std::move(map)), start_(map_.tread_at(from)), to_(std::move(to)) {
  nodes_[start_.square.key()] = {start_, start_.square};
  open_.push({0, start_.square, false});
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
    if (!std::exchange(node.closed, true)) expand(space, node.tread, node.cost_m);
  }
  return State::searching;
}

void RouteSearch::expand(const Octree& space, const Tread& tread, float cost_m) {
  if (const auto ending_m = cost_of_ending(space, tread)) {
    open_.push({cost_m + *ending_m, tread.square, true});
  }
  // From a tight spot, any step that makes it no tighter will do.
  const float needed_m = std::min(least_clearance_m, map_.clearance_m(tread));
  for (int dz = -1; dz <= 1; ++dz) {
    for (int dx = -1; dx <= 1; ++dx) {
      const Tread next = map_.step_to({tread.square.x + dx, tread.square.z + dz}, tread.level);
      const Vec3 there = map_.centre_of(next);
      const float clearance_m = map_.clearance_m(next);
      const bool escaping = horizontal(there - map_.centre_of(start_)).norm() < 0.45f;
      if (next.square == tread.square || clearance_m < (escaping ? needed_m : least_clearance_m))
        continue;
      const float cramped =
          (ample_clearance_m - clearance_m) / (ample_clearance_m - least_clearance_m);
      const float toll = 1 + cramped_toll * cramped * cramped +
                         (next.footing == Footing::unknown ? unknown_toll : 0);
      // A rug may lie in the cell above the floor, and is no climb.
      const int climb = std::max(std::abs(next.level - tread.level) - 1, 0);
      const float total_m = cost_m + toll * horizontal(there - map_.centre_of(tread)).norm() +
                            climb_m * static_cast<float>(climb);
      const auto [node, fresh] = nodes_.try_emplace(next.square.key());
      if (!fresh && (node->second.closed || node->second.cost_m <= total_m)) continue;
      node->second = {next, tread.square, total_m};
      const float left_m = horizontal(there - to_.centre).norm() - to_.best_m;
      open_.push({total_m + greed * std::max(left_m, 0.0f), next.square, false});
    }
  }
}

std::optional<float> RouteSearch::cost_of_ending(const Octree& space, const Tread& tread) const {
  const Vec3 stance = map_.centre_of(tread);
  const Vec3 offset = horizontal(stance - to_.centre);
  const float distance_m = offset.norm();
  if (distance_m > to_.furthest_m) return std::nullopt;
  if (to_.to_reach) {
    // The cells round the target itself hold whatever it stands on.
    const Vec3 near_target = to_.centre + up() * 0.15f + offset.normalized() * 0.12f;
    if (!line_is_open(space, stance + up() * 1.3f, near_target)) return std::nullopt;
  }
  return stance_toll * std::abs(distance_m - to_.best_m) +
         2 * (to_.side.norm() - to_.side.dot(offset.normalized()));
}

std::vector<Vec3> RouteSearch::route() const {
  std::vector<Vec3> points;
  for (const Node* node = &nodes_.at(end_.key());; node = &nodes_.at(node->parent.key())) {
    points.push_back(map_.centre_of(node->tread));
    if (node->parent == node->tread.square) break;
  }
  std::ranges::reverse(points);
  return points;
}

}  // namespace umwelt
