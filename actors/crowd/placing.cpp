#include "actors/crowd/placing.hpp"

#include "actors/crowd/figures.hpp"
#include "actors/crowd/neighbourhood.hpp"

namespace umwelt::crowd {
namespace {

using Test = std::function<bool(const Vec2&)>;

constexpr float row_gap = 0.8661f;  // Of a hexagonal lattice, over its spacing.
constexpr float tightest_m = least_apart_m + 0.005f;

std::vector<Vec2> lattice(const Area& area, float spacing_m, int fewer_rows, const Test& is_fit) {
  std::vector<Vec2> points;
  const Vec2 gap(spacing_m, spacing_m * row_gap);
  const Eigen::Array2i fitting = (area.sizes().array() / gap.array()).round().cast<int>();
  const Eigen::Array2i counts = (fitting - Eigen::Array2i(0, fewer_rows)).max(1);
  const Vec2 first = area.center() - gap.cwiseProduct((counts - 1).cast<float>().matrix()) / 2;
  for (int row = 0; row < counts.y(); ++row) {
    const float shift = counts.y() == 1 ? 0.0f : static_cast<float>(row % 2) / 2 - 0.25f;
    for (int column = 0; column < counts.x(); ++column) {
      const Vec2 point = (first + gap.cwiseProduct(Vec2(static_cast<float>(column) + shift, row)))
                             .cwiseMax(area.min())
                             .cwiseMin(area.max());
      if (is_fit(point)) points.push_back(point);
    }
  }
  return points;
}

/// Walls along the area may cost it both outer rows, where a row fewer would lose none.
std::vector<Vec2> lattice(const Area& area, float spacing_m, const Test& is_fit) {
  std::vector<Vec2> full = lattice(area, spacing_m, 0, is_fit);
  std::vector<Vec2> narrower = lattice(area, spacing_m, 1, is_fit);
  return full.size() >= narrower.size() ? full : narrower;
}

/// The widest lattice that has points enough, thinned and shaken.
std::vector<Vec2> spread(const Area& area, std::size_t count, const Test& is_fit, Random& random) {
  const Vec2 sizes = area.sizes().cwiseMax(tightest_m);
  float spacing_m = std::max(std::sqrt(sizes.prod() / static_cast<float>(count)), tightest_m);
  std::vector<Vec2> points = lattice(area, spacing_m, is_fit);
  while (points.size() < count && spacing_m > tightest_m) {
    const float found = static_cast<float>(points.size()) / static_cast<float>(count);
    spacing_m = std::max(spacing_m * std::clamp(std::sqrt(found), 0.5f, 0.98f), tightest_m);
    points = lattice(area, spacing_m, is_fit);
  }
  const float play_m = (spacing_m - tightest_m) / 2;
  std::vector<Vec2> places;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (random.next() % (points.size() - i) >= count - places.size()) continue;
    const Vec2 shaken =
        points[i] + at_most(anywhere_in(widened(Area(Vec2::Zero()), play_m), random), play_m);
    places.push_back(area.contains(shaken) && is_fit(shaken) ? shaken : points[i]);
  }
  return places;
}

}  // namespace

std::vector<Vec2> scatter(const Area& area, std::size_t count, const Test& is_fit,
                          std::span<const Vec2> taken, Random& random) {
  if (count == 0) return {};
  Neighbourhood others;
  others.sort(taken);
  const Test is_free = [&](const Vec2& point) {
    return is_fit(point) && !others.has_anyone_within(point, tightest_m);
  };
  std::vector<Vec2> places = spread(area, count, is_free, random);
  return places.size() == count ? places : spread(area, count, is_fit, random);
}

}  // namespace umwelt::crowd
