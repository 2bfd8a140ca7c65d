#include "sim/experiment/footprint.hpp"

#include <limits>
#include <queue>

#include "assets/rooms/outline.hpp"
#include "world/snapshot.hpp"

namespace umwelt {
namespace {

constexpr float shin_m = 0.3f;
constexpr float head_m = 1.6f;
constexpr float body_radius_m = 0.2f;
constexpr float margin_m = 1;
constexpr float finest_cell_m = 0.025f;
constexpr float most_cells_across = 700;
constexpr float endless = std::numeric_limits<float>::infinity();

/// The part of a convex polygon on the `side` (1 for above, -1 for below) of a height.
std::vector<Vec3> clipped(std::span<const Vec3> polygon, float y, float side) {
  std::vector<Vec3> kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec3& a = polygon[i];
    const Vec3& b = polygon[(i + 1) % polygon.size()];
    const bool keeps_a = (a.y() - y) * side >= 0;
    if (keeps_a) kept.push_back(a);
    if (keeps_a != ((b.y() - y) * side >= 0))
      kept.emplace_back(a + (b - a) * ((y - a.y()) / (b.y() - a.y())));
  }
  return kept;
}

}  // namespace

float length_m(std::span<const Vec2> way) {
  float sum_m = 0;
  for (std::size_t i = 1; i < way.size(); ++i) sum_m += (way[i] - way[i - 1]).norm();
  return sum_m;
}

Footprint::Footprint(std::span<const ThingState> things, float floor_y) {
  std::vector<const ThingState*> in_the_way;
  Box extent;
  for (const ThingState& state : things) {
    const Box bounds = transformed(state.pose, state.thing->shape->bounds());
    if (state.thing->movable() || bounds.max().y() < floor_y + shin_m ||
        bounds.min().y() > floor_y + head_m)
      continue;
    in_the_way.push_back(&state);
    extent.extend(bounds);
  }
  if (in_the_way.empty()) return;

  corner_ = on_plan(extent.min()) - Vec2::Constant(margin_m);
  const Vec2 size_m = on_plan(extent.sizes()) + Vec2::Constant(2 * margin_m);
  cell_m_ = std::max(finest_cell_m, size_m.maxCoeff() / most_cells_across);
  const Cell cells = (size_m / cell_m_).cast<int>() + Cell::Ones();
  surface_ = inside_ = Grid<bool>::Constant(cells.x(), cells.y(), false);
  Grid<float> lowest_overhead = Grid<float>::Constant(cells.x(), cells.y(), endless);
  for (const ThingState* state : in_the_way) {
    const Mesh& mesh = state->thing->shape->mesh();
    for (const auto& [a, b, c] : mesh.triangles) {
      add({state->pose * mesh.positions[a], state->pose * mesh.positions[b],
           state->pose * mesh.positions[c]},
          floor_y, lowest_overhead);
    }
  }
}

Footprint::Cell Footprint::cell_of(const Vec2& point) const {
  const Vec2 last(static_cast<float>(surface_.rows() - 1), static_cast<float>(surface_.cols() - 1));
  return ((point - corner_) / cell_m_).cwiseMax(0.0f).cwiseMin(last).cast<int>();
}

Vec2 Footprint::centre_of(const Cell& cell) const {
  return corner_ + (cell.cast<float>() + Vec2::Constant(0.5f)) * cell_m_;
}

template <class Visit>
void Footprint::along(const Vec2& from, const Vec2& to, Visit visit) const {
  const int steps = 1 + static_cast<int>(2 * (to - from).norm() / cell_m_);
  for (int step = 0; step <= steps; ++step)
    visit(cell_of(from + (to - from) * (static_cast<float>(step) / static_cast<float>(steps))));
}

template <class Visit>
void Footprint::within(std::span<const Vec3> convex, Visit visit) const {
  Box bounds;
  for (const Vec3& point : convex) bounds.extend(point);
  const Cell low = cell_of(on_plan(bounds.min()));
  const Cell high = cell_of(on_plan(bounds.max()));
  for (int z = low.y(); z <= high.y(); ++z) {
    // The row crosses the outline twice, or not at all.
    const float row_z = centre_of({0, z}).y();
    float least_x = endless;
    float most_x = -endless;
    for (std::size_t i = 0; i < convex.size(); ++i) {
      const Vec3& a = convex[i];
      const Vec3& b = convex[(i + 1) % convex.size()];
      if ((a.z() < row_z) == (b.z() < row_z)) continue;
      const float x = a.x() + (b.x() - a.x()) * (row_z - a.z()) / (b.z() - a.z());
      least_x = std::min(least_x, x);
      most_x = std::max(most_x, x);
    }
    if (least_x > most_x) continue;
    const int last = cell_of({most_x, row_z}).x();
    for (int x = cell_of({least_x, row_z}).x(); x <= last; ++x) visit(Cell(x, z));
  }
}

void Footprint::add(const std::array<Vec3, 3>& triangle, float floor_y,
                    Grid<float>& lowest_overhead) {
  const auto& [a, b, c] = triangle;
  const float lowest_y = std::min({a.y(), b.y(), c.y()});
  if (lowest_y > floor_y + head_m) {
    // Whoever looks up and meets the back of a surface is inside something. A ceiling that lies on
    // top of a wall must not hide that.
    const bool faces_up = (b - a).cross(c - a).y() > 0;
    const float y = lowest_y - (faces_up ? 0.001f : 0);
    within(triangle, [&](const Cell& cell) {
      float& lowest = lowest_overhead(cell.x(), cell.y());
      if (y < lowest) inside_(cell.x(), cell.y()) = faces_up;
      lowest = std::min(lowest, y);
    });
    return;
  }
  const std::vector<Vec3> part =
      clipped(clipped(triangle, floor_y + shin_m, 1), floor_y + head_m, -1);
  if (part.empty()) return;
  const auto mark = [&](const Cell& cell) { surface_(cell.x(), cell.y()) = true; };
  within(part, mark);
  for (std::size_t i = 0; i < part.size(); ++i)
    along(on_plan(part[i]), on_plan(part[(i + 1) % part.size()]), mark);
}

std::vector<GroundPlan::Block> Footprint::blocks() const {
  std::vector<GroundPlan::Block> blocks;
  Grid<bool> left = surface_ || inside_;
  for (int z = 0; z < left.cols(); ++z) {
    for (int x = 0; x < left.rows(); ++x) {
      if (!left(x, z)) continue;
      Cell size = Cell::Ones();
      while (x + size.x() < left.rows() && left(x + size.x(), z)) ++size.x();
      while (z + size.y() < left.cols() && left.block(x, z + size.y(), size.x(), 1).all())
        ++size.y();
      left.block(x, z, size.x(), size.y()).setConstant(false);
      const Vec2 least = corner_ + Cell(x, z).cast<float>() * cell_m_;
      const Vec2 size_m = size.cast<float>() * cell_m_;
      blocks.push_back({least.x(), least.y(), size_m.x(), size_m.y()});
    }
  }
  return blocks;
}

Footprint::Grid<bool> Footprint::too_near_for_a_body() const {
  Grid<bool> closed = surface_;
  const int reach = static_cast<int>(body_radius_m / cell_m_);
  const auto size = [&](Eigen::Index whole, int shift) {
    return std::max<Eigen::Index>(whole - std::abs(shift), 0);
  };
  for (int z = -reach; z <= reach; ++z) {
    for (int x = -reach; x <= reach; ++x) {
      if (x * x + z * z > reach * reach) continue;
      const Eigen::Index rows = size(closed.rows(), x);
      const Eigen::Index columns = size(closed.cols(), z);
      auto shifted = closed.block(std::max(x, 0), std::max(z, 0), rows, columns);
      shifted = shifted || surface_.block(std::max(-x, 0), std::max(-z, 0), rows, columns);
    }
  }
  return closed;
}

std::vector<Vec2> Footprint::search(const Grid<bool>& closed, const Cell& start,
                                    const Cell& goal) const {
  Grid<float> cost = Grid<float>::Constant(closed.rows(), closed.cols(), endless);
  Grid<int> step_to = Grid<int>::Constant(closed.rows(), closed.cols(), 0);
  const auto offset_of = [](int step) { return Cell(step % 3 - 1, step / 3 - 1); };
  const auto to_go = [&](const Cell& cell) { return (goal - cell).cast<float>().norm(); };
  using Open = std::tuple<float, int, int>;
  std::priority_queue<Open, std::vector<Open>, std::greater<>> open;
  cost(start.x(), start.y()) = 0;
  open.emplace(to_go(start), start.x(), start.y());
  while (!open.empty()) {
    const auto [promise, x, z] = open.top();
    open.pop();
    if (Cell(x, z) == goal) break;
    if (promise > cost(x, z) + to_go({x, z})) continue;
    for (int step = 0; step < 9; ++step) {
      const Cell next = Cell(x, z) + offset_of(step);
      if (next.minCoeff() < 0 || next.x() >= closed.rows() || next.y() >= closed.cols()) continue;
      const float via = cost(x, z) + offset_of(step).cast<float>().norm();
      if (closed(next.x(), next.y()) || via >= cost(next.x(), next.y())) continue;
      cost(next.x(), next.y()) = via;
      step_to(next.x(), next.y()) = step;
      open.emplace(via + to_go(next), next.x(), next.y());
    }
  }
  std::vector<Vec2> way;
  if (cost(goal.x(), goal.y()) == endless) return way;
  for (Cell cell = goal; cell != start; cell -= offset_of(step_to(cell.x(), cell.y())))
    way.push_back(centre_of(cell));
  way.push_back(centre_of(start));
  return way;
}

float Footprint::shortest_m(std::span<const Vec2> walked) const {
  if (walked.size() < 2) return 0;
  if (surface_.size() == 0) return (walked.back() - walked.front()).norm();

  Grid<bool> closed = too_near_for_a_body();
  for (std::size_t i = 1; i < walked.size(); ++i)
    along(walked[i - 1], walked[i], [&](const Cell& cell) { closed(cell.x(), cell.y()) = false; });
  std::vector<Vec2> way = search(closed, cell_of(walked.front()), cell_of(walked.back()));
  if (way.empty()) return length_m(walked);
  way.insert(way.begin(), walked.back());
  way.push_back(walked.front());

  // Pulled taut from each end in turn, which takes out the grid's eight directions.
  const auto is_clear = [&](const Vec2& from, const Vec2& to) {
    bool clear = true;
    along(from, to, [&](const Cell& cell) { clear = clear && !closed(cell.x(), cell.y()); });
    return clear;
  };
  constexpr int passes = 4;
  for (int pass = 0; pass < passes; ++pass) {
    std::vector<Vec2> taut{way.front()};
    for (std::size_t i = 1; i + 1 < way.size(); ++i) {
      if (!is_clear(taut.back(), way[i + 1])) taut.push_back(way[i]);
    }
    taut.push_back(way.back());
    way = {taut.back()};
    for (std::size_t i = taut.size() - 1; i > 0; --i) {
      const Vec2 leg = taut[i - 1] - taut[i];
      const int parts = 1 + static_cast<int>(leg.norm() / (2 * cell_m_));
      for (int part = 1; part <= parts; ++part)
        way.emplace_back(taut[i] + leg * (static_cast<float>(part) / static_cast<float>(parts)));
    }
  }
  return std::min(length_m(way), length_m(walked));
}

}  // namespace umwelt
