#include "actors/crowd/dense_flow.hpp"

#include <utility>

namespace umwelt::crowd {
namespace {

constexpr float cell_m = 1;
/// Density is to be within bounds this far ahead. A single step would make much of one head more.
constexpr float foresight_s = 0.6f;
constexpr int most_sweeps = 60;
constexpr float over_relaxation = 1.6f;
constexpr float tolerance_per_m2 = 0.01f;
/// At 1, streams that meet head on would cancel out and stand for ever.
constexpr float most_conformity = 0.5f;
/// Bodies beside a wall fill floor that their centres cannot be on.
constexpr float least_open = 0.5f;

/// One cell's row of the complementarity problem.
struct Row {
  int cell;
  float room_per_m2;  ///< With no pressure anywhere.
  std::array<int, 4> neighbours;
  std::array<float, 4> weights;
  float own_weight;
};

}  // namespace

DenseFlow::DenseFlow(const FloorPlan& plan)
    // Two cells of margin give every cell with anyone in it all of its neighbours.
    : grid_(GroundGrid::over(widened(plan.bounds(), 2 * cell_m), cell_m)), cells_(grid_.size()) {
  const float share = plan.grid().cell_m * plan.grid().cell_m / (cell_m * cell_m);
  for (int fine = 0; fine < static_cast<int>(plan.grid().size()); ++fine) {
    if (plan.ease(fine) > 0)
      for_corners(plan.grid().centre(fine),
                  [&](int cell, float weight) { cells_[cell].open += share * weight; });
  }
  for (int cell = 0; next(cell, 1) < std::ssize(cells_); ++cell) {
    cells_[cell].open = std::clamp(cells_[cell].open, least_open, 1.0f);
    for (const int axis : {0, 1}) {
      // A door need not lie on the line between two centres.
      for (const float aside : {-1.0f / 3, 0.0f, 1.0f / 3}) {
        const Vec2 from = grid_.centre(cell) + Vec2::Unit(1 - axis) * (aside * cell_m);
        if (!plan.is_crossed({from, from + Vec2::Unit(axis) * cell_m}))
          cells_[cell].passable[axis] += 1.0f / 3;
      }
    }
  }
}

template <class Visit>
void DenseFlow::for_corners(const Vec2& place, Visit visit) const {
  const Vec2 low = place - Vec2::Constant(cell_m / 2);
  const int column = std::clamp(grid_.column_of(low.x()), 1, grid_.columns - 3);
  const int row = std::clamp(grid_.row_of(low.y()), 1, grid_.rows - 3);
  const Vec2 t = ((place - grid_.centre(column, row)) / cell_m).cwiseMax(0).cwiseMin(1);
  const int cell = row * grid_.columns + column;
  visit(cell, (1 - t.x()) * (1 - t.y()));
  visit(cell + 1, t.x() * (1 - t.y()));
  visit(cell + grid_.columns, (1 - t.x()) * t.y());
  visit(cell + grid_.columns + 1, t.x() * t.y());
}

void DenseFlow::weigh(std::span<const Member> members) {
  const std::vector<int> before = std::exchange(occupied_, {});
  for (const int cell : before) cells_[cell].per_m2 = 0;
  for (const Member& member : members) {
    if (!is_present(member.state)) continue;
    for_corners(member.place, [&](int cell, float weight) {
      if (cells_[cell].per_m2 == 0 && weight > 0) occupied_.push_back(cell);
      cells_[cell].per_m2 += weight / (cell_m * cell_m);
    });
  }
  for (const int cell : before) {
    if (cells_[cell].per_m2 > 0) continue;
    cells_[cell].pressure = 0;
    cells_[cell].flux.setZero();
  }
}

float DenseFlow::conductance(int cell, int axis) const {
  return cells_[cell].passable[axis] * (cells_[cell].per_m2 + cells_[next(cell, axis)].per_m2) / 2;
}

// The room left in each cell is linear in the pressures: room = b + A p, with A symmetric and
// positive. It asks for room ≥ 0, p ≥ 0 and room · p = 0, which projected Gauss-Seidel sweeps give,
// starting from the last step's pressures.
void DenseFlow::solve(std::span<const Member> members, std::span<const Vec2> wishes_mps) {
  for (const int cell : occupied_) cells_[cell].flux.setZero();
  for (std::size_t i = 0; i < members.size(); ++i) {
    if (!is_present(members[i].state)) continue;
    for_corners(members[i].place, [&](int cell, float weight) {
      cells_[cell].flux += wishes_mps[i] * (weight / (cell_m * cell_m));
    });
  }
  std::vector<Row> rows;
  for (const int cell : occupied_) {
    Cell& here = cells_[cell];
    Row row{cell, most_per_m2 * here.open - here.per_m2, {}, {}, 0};
    for (const int axis : {0, 1}) {
      const int ahead = next(cell, axis);
      const int behind = 2 * cell - ahead;
      const float out = here.passable[axis] * (here.flux[axis] + cells_[ahead].flux[axis]) / 2;
      const float in =
          cells_[behind].passable[axis] * (here.flux[axis] + cells_[behind].flux[axis]) / 2;
      row.room_per_m2 += (out - in) * (foresight_s / cell_m);
      row.neighbours[axis] = ahead;
      row.neighbours[2 + axis] = behind;
      row.weights[axis] = conductance(cell, axis) * (foresight_s / (cell_m * cell_m));
      row.weights[2 + axis] = conductance(behind, axis) * (foresight_s / (cell_m * cell_m));
    }
    // A little give, or a full room with no way out would have no solution.
    row.own_weight = row.weights[0] + row.weights[1] + row.weights[2] + row.weights[3] + 0.01f;
    here.room_per_m2 = row.room_per_m2;
    if (here.per_m2 > most_per_m2 * here.open / 4) {
      rows.push_back(row);
    } else {
      here.pressure = 0;
    }
  }
  for (int sweep = 0; sweep < most_sweeps; ++sweep) {
    float worst = 0;
    for (const Row& row : rows) {
      Cell& cell = cells_[row.cell];
      cell.room_per_m2 = row.room_per_m2 + row.own_weight * cell.pressure;
      for (int i = 0; i < 4; ++i)
        cell.room_per_m2 -= row.weights[i] * cells_[row.neighbours[i]].pressure;
      const float pressure =
          std::max(0.0f, cell.pressure - over_relaxation * cell.room_per_m2 / row.own_weight);
      worst = std::max(worst, std::abs(pressure - cell.pressure) * row.own_weight);
      cell.pressure = pressure;
    }
    if (worst < tolerance_per_m2) break;
  }
}

float DenseFlow::density_per_m2(const Vec2& place) const {
  float per_m2 = 0;
  for_corners(place, [&](int cell, float weight) { per_m2 += weight * cells_[cell].per_m2; });
  return per_m2;
}

Vec2 DenseFlow::mean_wish_mps(const Vec2& place) const {
  const Cell& cell = cells_[grid_.cell_of(place)];
  return cell.flux / std::max(cell.per_m2, 1e-3f);
}

Vec2 DenseFlow::velocity_of(const Vec2& place, const Vec2& wish_mps) const {
  float per_m2 = 0;
  Vec2 flux = Vec2::Zero();
  Vec2 slope = Vec2::Zero();
  for_corners(place, [&](int cell, float weight) {
    const Cell& here = cells_[cell];
    per_m2 += weight * here.per_m2;
    flux += weight * here.flux;
    for (const int axis : {0, 1}) {
      const Cell& behind = cells_[2 * cell - next(cell, axis)];
      slope[axis] += weight / (2 * cell_m) *
                     (here.passable[axis] * (cells_[next(cell, axis)].pressure - here.pressure) +
                      behind.passable[axis] * (here.pressure - behind.pressure));
    }
  });
  const float conformity = most_conformity * saturate(per_m2 / most_per_m2);
  return wish_mps + (flux / std::max(per_m2, 1e-3f) - wish_mps) * conformity - at_most(slope, 1.5f);
}

}  // namespace umwelt::crowd
