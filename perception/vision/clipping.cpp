#include "perception/vision/clipping.hpp"

#include <algorithm>
#include <cmath>

namespace umwelt::raster {
namespace {

using Point = Eigen::Vector3d;

struct Polygon {
  std::array<Point, most_clipped_triangles + 2> corners;
  std::size_t count = 0;

  void add(const Point& corner) {
    if (count < corners.size()) corners[count++] = corner;
  }

  /// Keeps the part whose `height` is not negative.
  template <class Height>
  void cut(Height height) {
    const auto is_kept = [&](const Point& corner) { return height(corner) >= 0; };
    if (std::all_of(corners.begin(), corners.begin() + count, is_kept)) return;
    const auto crossing = [&](const Point& in, const Point& out) -> Point {
      return in + (out - in) * (height(in) / (height(in) - height(out)));
    };
    Polygon kept;
    for (std::size_t from = count - 1, to = 0; to < count; from = to++) {
      const Point& a = corners[from];
      const Point& b = corners[to];
      if (is_kept(a) != is_kept(b)) kept.add(is_kept(a) ? crossing(a, b) : crossing(b, a));
      if (is_kept(b)) kept.add(b);
    }
    *this = kept;
  }
};

bool is_off_image(const Canvas& canvas, const std::array<Vec3, 3>& corners) {
  unsigned sides_passed = 0xf;
  for (const Vec3& p : corners) {
    const Vec2 edge = (canvas.axis_px.array() + 1) * p.z();
    sides_passed &= (p.x() > edge.x() ? 1U : 0U) | (p.x() < -edge.x() ? 2U : 0U) |
                    (p.y() > edge.y() ? 4U : 0U) | (p.y() < -edge.y() ? 8U : 0U);
  }
  return sides_passed != 0;
}

/// Rounds as the triangles that need no clipping do, so that it shares corners with them.
Vec3 on_image(const Canvas& canvas, const Point& corner) {
  const Vec3 p = corner.cast<float>();
  const float nearness = 1 / std::max(p.z(), eye_near_m);
  return {p.x() * nearness + canvas.axis_px.x(), p.y() * nearness + canvas.axis_px.y(), nearness};
}

}  // namespace

void queue_clipped(const Canvas& canvas, const std::array<Vec3, 3>& corners, bool skips_back_faces,
                   Queue& queue) {
  if (is_off_image(canvas, corners)) return;
  Polygon polygon;
  for (const Vec3& corner : corners) polygon.add(corner.cast<double>());
  const auto& at = polygon.corners;
  if (skips_back_faces && at[0].dot(at[1].cross(at[2])) > 0) return;

  polygon.cut([](const Point& p) { return p.z() - eye_near_m; });
  for (const int axis : {0, 1}) {
    // Well past the guard, so that no corner which a neighbour keeps is cut off.
    const double edge_px = canvas.axis_px[axis] + 2 * guard_px;
    polygon.cut([&](const Point& p) { return edge_px * p.z() - p[axis]; });
    polygon.cut([&](const Point& p) { return edge_px * p.z() + p[axis]; });
  }
  for (std::size_t last = 2; last < polygon.count; ++last, ++queue.count) {
    const std::array fan{on_image(canvas, at[0]), on_image(canvas, at[last - 1]),
                         on_image(canvas, at[last])};
    for (std::size_t corner = 0; corner < 3; ++corner) {
      for (int axis = 0; axis < 3; ++axis)
        queue.corners[corner][axis][queue.count] = fan[corner][axis];
    }
  }
}

}  // namespace umwelt::raster
