#pragma once
#include <cstddef>
#include <span>

#include "core/geometry.hpp"

namespace umwelt {

/// Square cells over the ground, numbered row by row. A point is (x, z); columns go along X.
struct GroundGrid {
  Vec2 origin = Vec2::Zero();  ///< The corner of cell 0.
  float cell_m = 1;
  int columns = 1;
  int rows = 1;

  static GroundGrid over(const Eigen::AlignedBox2f& area, float cell_m) {
    const Vec2 cells = area.sizes() / cell_m;
    return {area.min(), cell_m, static_cast<int>(cells.x()) + 1, static_cast<int>(cells.y()) + 1};
  }

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(columns) * rows; }
  // A point off the grid counts as in the nearest cell.
  [[nodiscard]] int column_of(float x) const { return step(x - origin.x(), columns); }
  [[nodiscard]] int row_of(float z) const { return step(z - origin.y(), rows); }
  [[nodiscard]] int cell_of(const Vec2& point) const {
    return row_of(point.y()) * columns + column_of(point.x());
  }
  [[nodiscard]] Vec2 centre(int column, int row) const {
    return origin +
           Vec2(static_cast<float>(column) + 0.5f, static_cast<float>(row) + 0.5f) * cell_m;
  }
  [[nodiscard]] Vec2 centre(int cell) const { return centre(cell % columns, cell / columns); }

  /// Calls `visit(cell, centre)` for each cell that `area` touches.
  template <class Visit>
  void for_each_in(const Eigen::AlignedBox2f& area, Visit visit) const {
    const int first = column_of(area.min().x());
    const int last = column_of(area.max().x());
    for (int row = row_of(area.min().y()), end = row_of(area.max().y()); row <= end; ++row) {
      for (int column = first; column <= last; ++column)
        visit(row * columns + column, centre(column, row));
    }
  }

  /// The integral of `values`, one for each cell, along a segment.
  [[nodiscard]] float sum_along(std::span<const float> values, const Vec2& from,
                                const Vec2& to) const {
    const float length_m = (to - from).norm();
    const int steps = static_cast<int>(length_m / cell_m) + 1;
    const Vec2 stride = (to - from) / static_cast<float>(steps);
    float sum = 0;
    for (int i = 0; i < steps; ++i)
      sum += values[cell_of(from + stride * (static_cast<float>(i) + 0.5f))];
    return sum * length_m / static_cast<float>(steps);
  }

 private:
  [[nodiscard]] int step(float offset_m, int count) const {
    return static_cast<int>(
        std::min(std::max(offset_m / cell_m, 0.0f), static_cast<float>(count - 1)));
  }
};

}  // namespace umwelt
