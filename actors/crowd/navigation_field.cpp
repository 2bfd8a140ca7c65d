#include "actors/crowd/navigation_field.hpp"

#include <bit>

#include "actors/crowd/guidance.hpp"

// Guidance is a current, G, that carries a walker of unit speed. The cost is the least time to a
// goal. Its downhill slope q then has |q| + G · q = 1, and she moves along q / |q| + G.
namespace umwelt::crowd {
namespace {

/// Under 1, so that a goal upstream can still be reached.
constexpr float strongest_current = 0.8f;

/// Several who make for one point would keep each other off it.
constexpr float smallest_goal_m = 0.8f;
constexpr float touching_m = 0.3f;

std::uint64_t entry_of(float cost, int cell) {
  return std::uint64_t{std::bit_cast<std::uint32_t>(cost)} << 32U |
         static_cast<std::uint32_t>(cell);
}

std::array<std::int8_t, 2> packed(const Vec2& way) {
  const Vec2 scaled = way.normalized() * 127;
  const auto rounded = [](float x) { return static_cast<std::int8_t>(x + std::copysign(0.5f, x)); };
  return {rounded(scaled.x()), rounded(scaled.y())};
}

struct Offer {
  float cost = NavigationField::no_way;
  Vec2 way = Vec2::Zero();
};

/// By a step along a unit `axis`, to a cell of known cost. `crossing` is its cost in still air.
Offer straight(float known, const Vec2& axis, const Vec2& current, float crossing) {
  const float with = current.dot(axis);
  return {known + crossing / (with + std::sqrt(with * with - current.squaredNorm() + 1)), axis};
}

/// By a step between two cells of known cost, one along X and one along Z, on the `signs` sides.
Offer between(const Vec2& known, const Vec2& signs, const Vec2& current, float crossing) {
  // With t the rise in cost over the first cell, in crossings, the slope is (t, t + gap).
  const Vec2 g = current.cwiseProduct(signs);
  const float gap = (known.x() - known.y()) / crossing;
  const float rest = 1 - g.y() * gap;
  const float a = 2 - g.sum() * g.sum();
  const float b = gap + rest * g.sum();
  const float discriminant = b * b - a * (gap * gap - rest * rest);
  if (!(discriminant >= 0)) return {};
  const float t = (std::sqrt(discriminant) - b) / a;
  const Vec2 slope(t, t + gap);
  const Vec2 way = slope + g * slope.norm();
  if (slope.minCoeff() <= 0 || way.minCoeff() < 0) return {};
  return {known.x() + t * crossing, way.cwiseProduct(signs)};
}

}  // namespace

FieldMarch::FieldMarch(const FloorPlan& plan, std::span<const Area> goals,
                       std::shared_ptr<const Guidance> guidance)
    : plan_(&plan),
      guidance_(std::move(guidance)),
      field_(std::make_shared<NavigationField>(plan.grid())),
      marks_(plan.grid().size()) {
  field_->cost.assign(marks_.size(), NavigationField::no_way);
  field_->ways.assign(marks_.size(), {0, -127});
  // People go a little way into a goal; or if all of that is in walls, as near as they can get.
  for (const Area& goal : goals) {
    const float lack_m = std::max(0.0f, smallest_goal_m - goal.sizes().maxCoeff()) / 2;
    const std::size_t before = front_.size();
    for (const float margin_m : {lack_m - 1.5f * plan.grid().cell_m, lack_m, touching_m}) {
      if (front_.size() == before) seed(goal, margin_m);
    }
  }
}

void FieldMarch::seed(const Area& goal, float margin_m) {
  const Vec2 margin = (-goal.sizes() / 2).cwiseMax(margin_m);
  // It may be drawn on the very face of a wall, but does not reach through one.
  const Area proud = widened(goal, 0.01f);
  field_->grid.for_each_in(
      {Vec2(goal.min() - margin), Vec2(goal.max() + margin)}, [&](int cell, const Vec2& centre) {
        if (plan_->ease(cell) == 0 || !plan_->bounds().contains(centre) ||
            plan_->is_crossed({centre, centre.cwiseMax(proud.min()).cwiseMin(proud.max())}))
          return;
        field_->cost[cell] = 0;
        field_->ways[cell] = {0, 0};
        front_.push(entry_of(0, cell));
      });
}

std::shared_ptr<const NavigationField> FieldMarch::advance(std::size_t cells) {
  const int columns = field_->grid.columns;
  for (; cells > 0 && !front_.empty(); --cells) {
    const int cell = static_cast<int>(front_.top() & 0xffffffffU);
    front_.pop();
    if (marks_[cell] == Mark::settled) continue;
    marks_[cell] = Mark::settled;
    // Nobody fits in the cells at the plan's edge, so a settled cell has all its neighbours.
    for (const int next : {cell - 1, cell + 1, cell - columns, cell + columns}) {
      if (marks_[next] == Mark::settled) continue;
      if (plan_->ease(next) > 0) {
        reconsider(next);
      } else {
        lead_out(next, cell, Mark::led);
        const int aside = std::abs(next - cell) == 1 ? columns : 1;
        for (const int corner : {next - aside, next + aside}) {
          if (plan_->ease(corner) == 0) lead_out(corner, cell, Mark::led_aslant);
        }
      }
    }
  }
  return front_.empty() ? field_ : nullptr;
}

void FieldMarch::reconsider(int cell) {
  const GroundGrid& grid = field_->grid;
  const Vec2 current =
      guidance_ ? Vec2(guidance_->at(grid.centre(cell)) * strongest_current) : Vec2::Zero();
  // Guided ground is quicker in itself too, so that it draws people from afar.
  const float crossing = grid.cell_m / (plan_->ease(cell) * (1 + current.norm()));
  Offer best{field_->cost[cell]};
  const auto consider = [&](const Offer& offer) {
    if (offer.cost < best.cost) best = offer;
  };
  for (const int z : {-1, 1}) {
    const int along_z = cell + z * grid.columns;
    if (marks_[along_z] == Mark::settled)
      consider(straight(field_->cost[along_z], Vec2(0, z), current, crossing));
  }
  for (const int x : {-1, 1}) {
    if (marks_[cell + x] != Mark::settled) continue;
    consider(straight(field_->cost[cell + x], Vec2(x, 0), current, crossing));
    for (const int z : {-1, 1}) {
      const int along_z = cell + z * grid.columns;
      if (marks_[along_z] != Mark::settled) continue;
      consider(
          between({field_->cost[cell + x], field_->cost[along_z]}, Vec2(x, z), current, crossing));
    }
  }
  // Along a slanting wall, one of the two cells that she would step between is missing.
  for (const int x : {-1, 1}) {
    for (const int z : {-1, 1}) {
      const int along_z = cell + z * grid.columns;
      if ((plan_->ease(cell + x) == 0) == (plan_->ease(along_z) == 0) ||
          marks_[along_z + x] != Mark::settled)
        continue;
      const Vec2 step(x, z);
      consider(
          straight(field_->cost[along_z + x], step.normalized(), current, crossing * step.norm()));
    }
  }
  if (best.cost >= field_->cost[cell]) return;
  field_->cost[cell] = best.cost;
  field_->ways[cell] = packed(best.way);
  front_.push(entry_of(best.cost, cell));
}

/// Someone who brushes a wall may be in a cell whose centre is too near it. She goes as her
/// neighbour does, and toward it.
void FieldMarch::lead_out(int cell, int neighbour, Mark how) {
  if (marks_[cell] >= how) return;
  marks_[cell] = how;
  const Vec2 centre = field_->grid.centre(neighbour);
  const Vec2 toward = centre - field_->grid.centre(cell);
  field_->cost[cell] = field_->cost[neighbour] + toward.norm() / 2;
  field_->ways[cell] = packed(field_->way_at(centre) + 0.3f * toward.normalized());
}

}  // namespace umwelt::crowd
