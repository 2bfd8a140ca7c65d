#include "actors/mind/routes/hiding_spots.hpp"

#include <map>

#include "perception/memory/covers.hpp"
#include "perception/memory/in_view.hpp"

namespace umwelt {
namespace {

constexpr int squares_per_patch = 4;
/// The floor this near her feet is seldom seen, and plainly open.
constexpr float underfoot_m = 0.7f;

/// The top of what stands here, unless it is too high to see over.
std::optional<Vec3> top_of(const Octree& space, const Vec3& ground) {
  std::optional<Vec3> top;
  for (int level = 1; level < 16; ++level) {
    const Vec3 point = ground + up() * (0.05f + 0.1f * static_cast<float>(level));
    if (space.at(point) != Occupancy::occupied) continue;
    top = level < 15 ? std::optional<Vec3>(point + up() * 0.1f) : std::nullopt;
  }
  return top;
}

bool adjoins_free_space(const Octree& space, const Vec3& point) {
  return std::ranges::any_of(std::array{0.0f, pi / 2, pi, -pi / 2}, [&](float yaw_rad) {
    const Vec3 beside = point + heading(yaw_rad) * (squares_per_patch * space.cell_m());
    return space.at(beside) == Occupancy::free && line_is_open(space, beside, point);
  });
}

Square patch_at(const Octree& space, const Vec3& point) {
  const float patch_m = squares_per_patch * space.cell_m();
  return {static_cast<int>(std::lround(point.x() / patch_m)),
          static_cast<int>(std::lround(point.z() / patch_m))};
}

/// Nothing in a wall, or beyond all that she has seen.
std::optional<HidingSpot> spot_in(const Belief& belief, FloorMap& floor, Square patch, int level) {
  const Octree& space = belief.space();
  const HidingSpot::Key key{patch, EntityId::none};
  const Tread tread =
      floor.step_to({patch.x * squares_per_patch, patch.z * squares_per_patch}, level);
  const Vec3 ground = floor.centre_of(tread);
  if (tread.footing == Footing::blocked) {
    if (const std::optional<Vec3> top = top_of(space, ground))
      return HidingSpot{key, Nook::on_top, *top};
  }
  const Vec3 low = ground + up() * 0.15f;
  if (space.at(low) == Occupancy::free || (ground - belief.here()).norm() < underfoot_m) {
    return HidingSpot{key, Nook::floor, ground + up() * 0.05f};
  }
  if (tread.footing == Footing::firm ||
      (tread.footing == Footing::unknown && adjoins_free_space(space, low)))
    return HidingSpot{key, Nook::unseen, low};
  return std::nullopt;
}

/// Whether she could get from one to the next: on foot, or by reaching over furniture.
bool leads_to(const Octree& space, const HidingSpot& from, const HidingSpot& to) {
  if (from.nook == Nook::on_top && to.nook != Nook::on_top) return false;
  const float y = std::max(from.point.y(), to.point.y()) + 0.3f;
  return line_is_open(space, horizontal(from.point) + up() * y, horizontal(to.point) + up() * y);
}

/// The middle of its bottom, if it is open above and has walls all round.
std::optional<Vec3> hollow_of(const Track& thing) {
  if (!thing.form || thing.radius_m() < 0.08f || thing.radius_m() > 0.9f) return std::nullopt;
  const std::array surface{*thing.surface()};
  const auto bottom =
      cast(surface, thing.position + up() * thing.radius_m(), -up(), 2 * thing.radius_m());
  if (!bottom) return std::nullopt;
  const Vec3 point = bottom->position + up() * 0.03f;
  return walls_in(thing, point) ? std::optional(point) : std::nullopt;
}

}  // namespace

std::vector<HidingSpot> hiding_spots(const Me& me, float within_m) {
  const Belief& belief = me.belief;
  FloorMap floor(me);
  const int level = floor.tread_at(belief.here()).level;
  const Square start = patch_at(belief.space(), belief.here());
  std::vector<HidingSpot> spots{{{start, EntityId::none}, Nook::floor, belief.here(), 0}};
  std::map<Square, float> way_m{{start, 0}};
  for (std::size_t next = 0; next < spots.size() && spots[next].way_m < within_m; ++next) {
    const HidingSpot from = spots[next];
    for (const auto [dx, dz] :
         {Square{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
      const Square patch{from.key.first.x + dx, from.key.first.z + dz};
      if (way_m.contains(patch)) continue;
      std::optional<HidingSpot> spot = spot_in(belief, floor, patch, level);
      if (!spot || !leads_to(belief.space(), from, *spot)) continue;
      way_m[patch] = spot->way_m = from.way_m + horizontal(spot->point - from.point).norm();
      spots.push_back(*spot);
    }
  }
  for (const auto& [id, track] : belief.tracks()) {
    const auto reached = way_m.find(patch_at(belief.space(), track.position));
    if (reached == way_m.end()) continue;
    if (const std::optional<Vec3> point = hollow_of(track)) {
      spots.push_back({{reached->first, id}, Nook::inside, *point, reached->second});
    }
  }
  return spots;
}

}  // namespace umwelt
