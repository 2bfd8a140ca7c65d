#include "actors/crowd/guidance.hpp"

#include <unordered_map>

namespace umwelt::crowd {
namespace {

constexpr float cell_m = 0.25f;
/// Slower than this, someone is standing about, and shows no way.
constexpr float slowest_mps = 0.2f;

}  // namespace

Guidance::Guidance(const Area& bounds)
    : grid_(GroundGrid::over(bounds, cell_m)), sums_(grid_.size(), Vec2::Zero()) {}

void Guidance::add(const GuideStroke& stroke) {
  struct Nearest {
    float distance_m;
    Vec2 way;
  };
  std::unordered_map<int, Nearest> cells;
  const float half_m = stroke.width_m / 2;
  for (std::size_t i = 1; i < stroke.points.size(); ++i) {
    const Vec2 along = stroke.points[i] - stroke.points[i - 1];
    const Vec2 way = along.normalized();
    // In short pieces, whose bounds hold few cells that they do not guide.
    const int pieces = static_cast<int>(std::ceil(along.norm() / std::max(stroke.width_m, 2.0f)));
    for (int k = 0; k < pieces; ++k) {
      const Vec2 from =
          stroke.points[i - 1] + along * (static_cast<float>(k) / static_cast<float>(pieces));
      const Segment piece{from, from + along / static_cast<float>(pieces)};
      grid_.for_each_in(widened(piece.bounds(), half_m), [&](int cell, const Vec2& centre) {
        const Nearest here{(piece.nearest(centre) - centre).norm(), way};
        if (here.distance_m >= half_m) return;
        Nearest& nearest = cells.try_emplace(cell, here).first->second;
        if (here.distance_m < nearest.distance_m) nearest = here;
      });
    }
  }
  for (const auto& [cell, nearest] : cells)
    sums_[cell] +=
        nearest.way * stroke.strength * smoothstep(half_m, half_m / 2, nearest.distance_m);
}

void Guidance::add(std::span<const FlowSample> samples, float radius_m, float strength) {
  // In x and y the sum of the ways, and in z that of their weights. First by cell, then blurred.
  std::vector<Vec3> gathered(grid_.size(), Vec3::Zero());
  for (const auto& [place, velocity_mps] : samples) {
    const int cell = grid_.cell_of(place);
    const bool is_on_grid = (grid_.centre(cell) - place).norm() < cell_m;
    if (is_on_grid && velocity_mps.norm() > slowest_mps)
      gathered[cell] += velocity_mps.normalized().homogeneous();
  }
  std::vector<Vec3> blurred(grid_.size(), Vec3::Zero());
  for (int source = 0; source < std::ssize(gathered); ++source) {
    if (gathered[source].z() == 0) continue;
    const Vec2 place = grid_.centre(source);
    grid_.for_each_in(widened(Area(place), radius_m), [&](int cell, const Vec2& centre) {
      blurred[cell] += gathered[source] * smoothstep(radius_m, 0, (centre - place).norm());
    });
  }
  for (std::size_t cell = 0; cell < sums_.size(); ++cell)
    sums_[cell] += blurred[cell].head<2>() * (strength / std::max(blurred[cell].z(), 1.0f));
}

}  // namespace umwelt::crowd
