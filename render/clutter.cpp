#include "render/clutter.hpp"

#include <algorithm>
#include <cmath>

namespace umwelt {
namespace {

using Cell = Eigen::Vector3i;

constexpr float finest_cell_m = 0.05f;
constexpr float most_cells = 1e6f;
constexpr float most_cells_a_side = 1024;
/// Beyond the wide blur's reach, so that what lies outside the grid is empty.
constexpr float margin_cells = 10;

struct Grid {
  Cell size;
  std::vector<float> values;

  [[nodiscard]] Cell strides() const { return {1, size.x(), size.x() * size.y()}; }
};

Clutter lay_out(const Box& bounds) {
  const auto cells = [&](float cell_m) -> Vec3 {
    return (bounds.sizes().array() / cell_m + 2 * margin_cells).ceil();
  };
  float cell_m = finest_cell_m;
  while (cells(cell_m).prod() > most_cells || cells(cell_m).maxCoeff() > most_cells_a_side) {
    cell_m *= 1.1f;
  }
  return {.corner = bounds.min() - Vec3::Constant(margin_cells * cell_m),
          .cell_m = cell_m,
          .size = cells(cell_m).cast<int>()};
}

/// Shares `area` among the eight cells whose centres are nearest.
void deposit(Grid& grid, const Vec3& point, float area) {
  const Vec3 from_centre = point - Vec3::Constant(0.5f);
  const Cell first = from_centre.cast<int>();
  const Vec3 beyond = from_centre - first.cast<float>();
  for (int corner = 0; corner < 8; ++corner) {
    const Cell step(corner % 2, corner / 2 % 2, corner / 4);
    float share = area;
    for (int axis = 0; axis < 3; ++axis) share *= step[axis] == 1 ? beyond[axis] : 1 - beyond[axis];
    grid.values[(first + step).dot(grid.strides())] += share;
  }
}

/// Halves the triangle until it is about a cell long. Corners are in cells.
void deposit(Grid& grid, const Vec3& a, const Vec3& b, const Vec3& c) {
  const float ab = (b - a).squaredNorm();
  if (ab < std::max((c - b).squaredNorm(), (a - c).squaredNorm())) {
    deposit(grid, b, c, a);
    return;
  }
  const float area = (b - a).cross(c - a).norm() / 2;
  // The area's limit spares slivers from being cut into dust.
  if (ab > 2 && area > 0.02f) {
    const Vec3 middle = mix(a, b, 0.5f);
    deposit(grid, a, middle, c);
    deposit(grid, middle, b, c);
  } else {
    deposit(grid, (a + b + c) / 3, area);
  }
}

/// The Gaussian's peak is 1 along one axis and its sum 1 along the others, so a wall gives 1.
Grid blurred(Grid grid, float spread) {
  const int reach = static_cast<int>(std::ceil(2.6f * spread));
  const float sum = spread * std::sqrt(2 * pi);
  const auto count = static_cast<Eigen::Index>(grid.values.size());
  for (int axis = 0; axis < 3; ++axis) {
    const Eigen::Index stride = grid.strides()[axis];
    const Eigen::Index run = stride * grid.size[axis];
    std::vector<float> result(grid.values.size());
    const Eigen::Map<const Eigen::ArrayXf> from(grid.values.data(), count);
    Eigen::Map<Eigen::ArrayXf> to(result.data(), count);
    for (int step = -reach; step <= reach; ++step) {
      const float deviations = static_cast<float>(step) / spread;
      const float weight = std::exp(-deviations * deviations / 2) / (axis == 0 ? 1 : sum);
      const Eigen::Index shift = step * stride;
      const Eigen::Index length = run - std::abs(shift);
      for (Eigen::Index at = std::max<Eigen::Index>(0, -shift); length > 0 && at < count;
           at += run) {
        to.segment(at, length) += weight * from.segment(at + shift, length);
      }
    }
    grid.values = std::move(result);
  }
  return grid;
}

void deposit(Grid& grid, const Clutter& clutter, const ThingState& thing) {
  for (const ModelPart& part : thing.thing->model->parts) {
    if (part.material.opacity < 1) continue;
    const auto in_cells = [&](std::uint32_t vertex) -> Vec3 {
      return (thing.pose * part.mesh.positions[vertex] - clutter.corner) / clutter.cell_m;
    };
    for (const auto& [a, b, c] : part.mesh.triangles) {
      deposit(grid, in_cells(a), in_cells(b), in_cells(c));
    }
  }
}

}  // namespace

Clutter measure_clutter(std::span<const ThingState> things) {
  Box bounds;
  for (const auto& [thing, pose] : things) {
    if (thing->movable()) continue;
    for (const ModelPart& part : thing->model->parts) {
      if (!part.mesh.triangles.empty()) bounds.extend(transformed(pose, bounds_of(part.mesh)));
    }
  }
  if (bounds.isEmpty() || !bounds.sizes().allFinite()) return {};

  Clutter clutter = lay_out(bounds);
  Grid area{clutter.size, std::vector<float>(clutter.size.prod())};
  for (const ThingState& thing : things) {
    if (!thing.thing->movable()) deposit(area, clutter, thing);
  }
  // Layers in one cell, such as a board's two faces or a rug on the floor, hide no more than one.
  for (float& value : area.values) value = std::min(value, 1.0f);

  clutter.cells.resize(area.values.size());
  for (std::size_t blur = 0; blur < Clutter::spread_cells.size(); ++blur) {
    const Grid near = blurred(area, Clutter::spread_cells[blur]);
    for (std::size_t i = 0; i < near.values.size(); ++i) {
      clutter.cells[i][blur] = static_cast<std::uint8_t>(std::min(near.values[i] * 128, 255.0f));
    }
  }
  return clutter;
}

}  // namespace umwelt
