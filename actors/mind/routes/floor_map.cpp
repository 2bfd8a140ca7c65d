#include "actors/mind/routes/floor_map.hpp"

namespace umwelt {
namespace {

// A column is read from two cells under the ground. The cell at her feet may hold a rug or a sill.
constexpr int cells_below = 2;
constexpr std::uint32_t under_bits = 0b011U;
constexpr std::uint32_t floor_bits = 0b111U;

int floor_of(float x) { return static_cast<int>(std::floor(x)); }

}  // namespace

FloorMap::FloorMap(const Belief& belief, float height_m, std::span<const Sphere> shunned)
    : space_(&belief.space()),
      ground_y_(belief.here().y()),
      in_the_way_(shunned.begin(), shunned.end()) {
  const int top_bit = std::min(cells_below + floor_of(height_m / cell_m() + 0.7f), 31);
  body_bits_ = ((1U << static_cast<unsigned>(top_bit)) - 1) & ~floor_bits;
  constexpr float bulky_m = 0.18f;
  for (const auto& [id, track] : belief.tracks()) {
    const bool bulky = track.kind == Kind::movable && track.source != Source::touch &&
                       track.radius_m() > bulky_m &&
                       track.position.y() - track.radius_m() < ground_y_ + 0.3f;
    // Someone long out of sight has probably moved on.
    const bool present = track.kind == Kind::person && track.sigma_at(belief.now()) < 1.5f;
    if (bulky || present) in_the_way_.push_back({track.position, track.radius_m()});
  }
}

Square FloorMap::cell_at(const Vec3& point) const {
  return {floor_of(point.x() / cell_m()), floor_of(point.z() / cell_m())};
}

Vec3 FloorMap::centre_of(Square cell) const {
  return {(static_cast<float>(cell.x) + 0.5f) * cell_m(), ground_y_,
          (static_cast<float>(cell.z) + 0.5f) * cell_m()};
}

FloorMap::Entry& FloorMap::entry(Square cell) {
  const Square within{cell.x & (tile_side - 1), cell.z & (tile_side - 1)};
  const Square tile{cell.x - within.x, cell.z - within.z};
  return tiles_[tile.key()][within.z * tile_side + within.x];
}

Footing FloorMap::footing(Square cell) {
  std::optional<Footing>& known = entry(cell).footing;
  if (known) return *known;
  const auto [occupied, free] =
      space_->column(cell.x, cell.z, floor_of(ground_y_ / cell_m() + 0.3f) - cells_below);
  const bool floored = (occupied & floor_bits) != 0;
  const bool hole = !floored && (free & under_bits) == under_bits;
  const bool taken = std::ranges::any_of(in_the_way_, [&](const Sphere& place) {
    return horizontal(place.centre - centre_of(cell)).norm() < place.radius_m;
  });
  if ((occupied & body_bits_) != 0 || hole || taken) return known.emplace(Footing::blocked);
  return known.emplace(floored ? Footing::firm : Footing::unknown);
}

float FloorMap::clearance_m(Square cell) {
  float& known_m = entry(cell).clearance_m;
  if (known_m >= 0) return known_m;
  const int reach = floor_of(ample_clearance_m / cell_m());
  int least_squared = (reach + 1) * (reach + 1);
  for (int dz = -reach; dz <= reach; ++dz) {
    for (int dx = -reach; dx <= reach; ++dx) {
      const int squared = dx * dx + dz * dz;
      if (squared < least_squared && footing({cell.x + dx, cell.z + dz}) == Footing::blocked) {
        least_squared = squared;
      }
    }
  }
  known_m = std::min(std::sqrt(static_cast<float>(least_squared)) * cell_m(), ample_clearance_m);
  return known_m;
}

float FloorMap::clearance_m(const Vec3& from, const Vec3& to) {
  const int steps = 1 + floor_of(horizontal(to - from).norm() / (0.7f * cell_m()));
  float least_m = ample_clearance_m;
  for (int step = 1; step <= steps; ++step) {
    const float t = static_cast<float>(step) / static_cast<float>(steps);
    least_m = std::min(least_m, clearance_m(cell_at(mix(from, to, t))));
  }
  return least_m;
}

bool FloorMap::seen_to_hold(Square cell) {
  for (int dz = -1; dz <= 1; ++dz) {
    for (int dx = -1; dx <= 1; ++dx) {
      if (footing({cell.x + dx, cell.z + dz}) == Footing::firm) return true;
    }
  }
  return false;
}

bool line_is_open(const Octree& space, const Vec3& from, const Vec3& to) {
  const int steps = 1 + floor_of((to - from).norm() / (0.4f * space.cell_m()));
  for (int step = 0; step <= steps; ++step) {
    const Vec3 point = mix(from, to, static_cast<float>(step) / static_cast<float>(steps));
    if (space.at(point) == Occupancy::occupied) return false;
  }
  return true;
}

}  // namespace umwelt
