#include "render/diagram/stroke_marks.hpp"

#include "assets/rooms/outline.hpp"

namespace umwelt {
namespace {

constexpr float lift_m = 0.015f;
constexpr float least_piece_m = 0.3f;
constexpr int most_arrows = 200;

/// The points that are far enough apart to give a way.
std::vector<Vec3> thinned(const GuideStroke& stroke, float y) {
  std::vector<Vec3> points;
  for (const Vec2& point : stroke.points) {
    if (points.empty() || (on_plan(points.back()) - point).norm() >= least_piece_m)
      points.push_back(at_height(point, y));
  }
  return points;
}

}  // namespace

void mark_stroke(const GuideStroke& stroke, float floor_y, Diagram& diagram) {
  const Ink ink{{0.02f, 0.42f, 0.9f}, 0.9f};
  const std::vector<Vec3> points = thinned(stroke, floor_y + lift_m);
  const auto across_at = [&](std::size_t i) -> Vec3 {
    const Vec3 along = points[std::min(i + 1, points.size() - 1)] - points[i == 0 ? 0 : i - 1];
    return along.cross(up()).normalized();
  };
  float length_m = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    length_m += (points[i] - points[i - 1]).norm();
    for (const float half_m : {-stroke.width_m / 2, stroke.width_m / 2}) {
      const Vec3 edge_before = points[i - 1] + across_at(i - 1) * half_m;
      const Vec3 edge = points[i] + across_at(i) * half_m;
      const Ink middle = ink.faded(0.45f);
      const Ink rim = ink.faded(0.06f);
      diagram.veils.push_back({{points[i - 1], points[i], edge}, {middle, middle, rim}});
      diagram.veils.push_back({{points[i - 1], edge, edge_before}, {middle, rim, rim}});
    }
  }
  const float size_m = std::clamp(stroke.width_m / 7, 0.12f, 1.0f);
  const float spacing_m = std::max(4 * size_m, length_m / most_arrows);
  float to_next_m = size_m;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Vec3 piece = points[i] - points[i - 1];
    const Vec3 ahead = piece.normalized() * size_m;
    while (to_next_m <= piece.norm()) {
      const Vec3 notch = points[i - 1] + piece.normalized() * to_next_m + up() * lift_m;
      for (const float side : {-1.0f, 1.0f}) {
        const Vec3 barb = notch - ahead / 2 + ahead.cross(up()) * side;
        diagram.veils.push_back({{notch, notch + ahead * 0.7f, barb}, {ink, ink, ink}});
      }
      to_next_m += spacing_m;
    }
    to_next_m -= piece.norm();
  }
}

}  // namespace umwelt
