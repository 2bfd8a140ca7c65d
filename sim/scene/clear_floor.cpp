#include "sim/scene/clear_floor.hpp"

#include <map>
#include <set>

#include "assets/rooms/facets.hpp"
#include "assets/rooms/furniture.hpp"
#include "assets/rooms/outline.hpp"
#include "assets/rooms/scan.hpp"
#include "core/surfaces.hpp"

namespace umwelt {
namespace {

using Spot = ClearFloor::Spot;
using Square = std::pair<long, long>;

constexpr float passable_m = 0.27f;
constexpr float spacious_m = 0.7f;
constexpr float far_enough_m = 1.8f;
/// In a large room the squares are larger.
constexpr float most_squares_a_side = 150;

/// The squares that are inside the walls, or with no outline, that the scan has floor in.
std::set<Square> floor_of(const RealRoom& room, float square_m) {
  const auto square_at = [&](const Vec3& point) {
    return Square(std::lround(point.x() / square_m), std::lround(point.z() / square_m));
  };
  std::set<Square> squares;
  if (room.outline.empty()) {
    for (const Triangle& triangle : room.scan.triangles) {
      const Facet facet(room.scan, triangle);
      if (std::abs(facet.top_y() - room.floor_y) < floor_bumps_m)
        facet.sample(square_m / 2, [&](const Vec3& point) { squares.insert(square_at(point)); });
    }
    return squares;
  }
  const Square low = square_at(bounds_of(room).min());
  const Square high = square_at(bounds_of(room).max());
  for (long x = low.first; x <= high.first; ++x) {
    for (long z = low.second; z <= high.second; ++z) {
      if (encloses(room.outline, Vec2(x, z) * square_m)) squares.emplace(x, z);
    }
  }
  return squares;
}

float clear_m(const RealRoom& room, Surfaces obstacles, const Vec3& ground) {
  float least_m = spacious_m;
  for (const float height_m : {0.15f, 0.45f, 0.75f, 1.05f, 1.35f, 1.65f}) {
    const Vec3 point = ground + up() * height_m;
    for (const RealRoom::Piece& piece : room.pieces)
      least_m = std::min(least_m, distance_m(piece, point));
    if (const auto near = nearest(obstacles, {point}, least_m)) least_m = near->gap_m;
    if (least_m < passable_m) break;
  }
  return least_m;
}

/// Takes the first of `open`, and all that it leads to, out of it.
std::vector<Spot> take_stretch(std::map<Square, Spot>& open) {
  std::vector<Spot> stretch;
  for (std::vector next{open.begin()->first}; !next.empty();) {
    const auto found = open.extract(next.back());
    next.pop_back();
    if (found.empty()) continue;
    stretch.push_back(found.mapped());
    const auto [x, z] = found.key();
    next.insert(next.end(), {{x - 1, z}, {x + 1, z}, {x, z - 1}, {x, z + 1}});
  }
  return stretch;
}

}  // namespace

ClearFloor::ClearFloor(const RealRoom& room, std::span<const ThingState> things) {
  std::vector<Surface> obstacles;
  for (const auto& [thing, pose] : things.subspan(1)) {
    obstacles.push_back({thing->id, thing->shape.get(), pose});
    if (thing->movable()) take(pose.position);
  }
  const float square_m =
      std::max(0.1f, horizontal(bounds_of(room).sizes()).maxCoeff() / most_squares_a_side);
  std::map<Square, Spot> open;
  for (const Square& square : floor_of(room, square_m)) {
    Spot spot{at_height(Vec2(square.first, square.second) * square_m, room.floor_y)};
    spot.clear_m = clear_m(room, obstacles, spot.ground);
    if (spot.clear_m >= passable_m) open.emplace(square, spot);
  }
  while (!open.empty()) {
    std::vector<Spot> stretch = take_stretch(open);
    if (stretch.size() > spots_.size()) spots_ = std::move(stretch);
  }
  for (const Spot& spot : spots_) middle_ += spot.ground / static_cast<float>(spots_.size());
}

std::optional<Vec3> ClearFloor::place_a_person() { return take_best(spacious_m, 0.2f); }

std::optional<Vec3> ClearFloor::place_a_thing() { return take_best(0.55f, -0.05f); }

std::optional<Vec3> ClearFloor::take_best(float ample_m, float worth_of_centre) {
  if (spots_.empty()) return std::nullopt;
  const Spot best = std::ranges::max(spots_, {}, [&](const Spot& spot) {
    float apart_m = far_enough_m;
    for (const Vec3& other : taken_)
      apart_m = std::min(apart_m, horizontal(other - spot.ground).norm());
    // Elbow room from others counts as that from furniture does, and a little beyond that.
    return 4 * std::min({spot.clear_m, ample_m, apart_m / 2}) + apart_m -
           worth_of_centre * std::min((spot.ground - middle_).norm(), 4.0f);
  });
  take(best.ground);
  return best.ground;
}

}  // namespace umwelt
