#pragma once
#include <array>
#include <limits>
#include <memory>
#include <queue>
#include <span>
#include <vector>

#include "actors/crowd/floor_plan.hpp"

namespace umwelt::crowd {

class Guidance;

/// The way to the nearest of some goals from everywhere, as guidance would have it (Patil, van den
/// Berg, Curtis, Lin and Manocha 2011). Each cell points to cheaper ones, so only a goal is a
/// minimum.
struct NavigationField {
  static constexpr float no_way = std::numeric_limits<float>::infinity();

  GroundGrid grid;
  /// About the metres left to walk. Guidance makes them fewer or more.
  std::vector<float> cost;
  /// A unit vector times 127. It is zero in a goal, and along -Z where there is no way.
  std::vector<std::array<std::int8_t, 2>> ways;

  /// Unit, or zero in a goal.
  [[nodiscard]] Vec2 way_at(const Vec2& place) const {
    const auto [x, z] = ways[grid.cell_of(place)];
    return Vec2(x, z) * (1.0f / 127);
  }
  [[nodiscard]] float cost_at(const Vec2& place) const { return cost[grid.cell_of(place)]; }
  /// It falls smoothly across each cell.
  [[nodiscard]] float finer_cost_at(const Vec2& place) const {
    const Vec2 centre = grid.centre(grid.column_of(place.x()), grid.row_of(place.y()));
    return cost_at(place) - way_at(place).dot(place - centre);
  }
  [[nodiscard]] bool leads_from(const Vec2& place) const { return cost_at(place) < no_way; }
};

/// Makes a field by fast marching, a few cells at a time if need be.
class FieldMarch {
 public:
  /// `guidance` may be null. The plan must outlive this.
  FieldMarch(const FloorPlan& plan, std::span<const Area> goals,
             std::shared_ptr<const Guidance> guidance);

  /// Settles up to so many cells. Gives the field once it is whole, and until then null.
  std::shared_ptr<const NavigationField> advance(
      std::size_t cells = std::numeric_limits<std::size_t>::max());

 private:
  enum class Mark : std::uint8_t { open, led_aslant, led, settled };

  void seed(const Area& goal, float margin_m);
  void reconsider(int cell);
  void lead_out(int cell, int neighbour, Mark how);

  const FloorPlan* plan_;
  std::shared_ptr<const Guidance> guidance_;
  std::shared_ptr<NavigationField> field_;
  std::vector<Mark> marks_;
  /// The bits of a cost above those of its cell, which order as the costs do.
  std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> front_;
};

}  // namespace umwelt::crowd
