#include "actors/mind/hands/free_spot.hpp"

#include "actors/mind/routes/floor_map.hpp"

namespace umwelt {
namespace {

constexpr int samples_across = 15;
/// Of a floor or a long counter, only this much round the nearest part is looked at.
constexpr float window_m = 1.2f;
constexpr float highest_m = 1.5f;
/// She puts nothing under other furniture that is lower than this.
constexpr float overhead_m = 0.7f;

Vec3 around(int i, int of) {
  return heading(2 * pi * static_cast<float>(i) / static_cast<float>(of));
}

/// How far the top stays level all round the spot: the largest of a few margins beyond the radius.
std::optional<float> margin_m(const Surface& top, const Vec3& spot, float radius_m) {
  std::optional<float> margin;
  for (const float extra_m : {-0.4f * radius_m, 0.02f, 0.08f}) {
    for (int i = 0; i < 6; ++i) {
      const Vec3 above = spot + around(i, 6) * (radius_m + extra_m) + up() * 0.1f;
      const auto hit = cast({&top, 1}, above, -up(), 0.2f);
      if (!hit || std::abs(hit->position.y() - spot.y()) > 0.01f) return margin;
    }
    margin = extra_m;
  }
  return margin;
}

/// Each level place under a point that has that much room above it, such as each of some shelves.
std::vector<Vec3> levels_under(const Surface& top, Vec3 above, float lowest_y, float room_m) {
  constexpr std::size_t most_hits = 12;
  std::vector<Vec3> levels;
  for (std::size_t hits = 0; hits < most_hits && above.y() > lowest_y; ++hits) {
    const auto hit = cast({&top, 1}, above, -up(), above.y() - lowest_y + 0.1f);
    if (!hit) break;
    above = hit->position - up() * room_m;
    if (hit->normal.y() > 0.97f &&
        !nearest({&top, 1}, {hit->position + up() * (room_m + 0.01f), room_m}, 0)) {
      levels.push_back(hit->position);
    }
  }
  return levels;
}

/// How far the nearest place to stand is from the spot.
std::optional<float> reach_m(FloorMap& floor, const Vec3& spot) {
  for (const float distance_m : {0.45f, 0.55f, 0.65f, 0.75f}) {
    for (int i = 0; i < 12; ++i) {
      const Tread stance = floor.tread_at(spot + around(i, 12) * distance_m);
      if (floor.room(stance) >= Room::enough) return distance_m;
    }
  }
  return std::nullopt;
}

/// The lowest point inside something hollow, if there is room there for a thing of this radius.
std::optional<Vec3> bottom_of(const Surface& bowl, float radius_m) {
  const Box whole = transformed(bowl.pose, bowl.shape->bounds());
  const Vec3 mouth(whole.center().x(), whole.max().y(), whole.center().z());
  const auto hit = cast({&bowl, 1}, mouth, -up(), whole.sizes().y() + 0.01f);
  const bool hollow = hit && hit->gap_m > 0.3f * whole.sizes().y();
  if (!hollow || nearest({&bowl, 1}, {mouth, 0.9f * std::min(radius_m, hit->gap_m)}, 0))
    return std::nullopt;
  return hit->position;
}

}  // namespace

const Track* support_of(const Belief& belief, const Track& thing) {
  const float depth_m = thing.radius_m() + 0.05f;
  const Box below = Box(thing.position).extend(Vec3(thing.position - up() * depth_m));
  const auto hit = cast(belief.fixtures_in(below), thing.position, -up(), depth_m);
  return hit ? belief.find(hit->id) : nullptr;
}

bool is_free(const Belief& belief, const Track& support, const Vec3& spot, float radius_m) {
  const float room_m = radius_m + 0.07f;  // For the hand.
  const Sphere space{spot + up() * (room_m + 0.02f), room_m};
  return std::ranges::none_of(belief.tracks(), [&](const auto& entry) {
    const Track& track = entry.second;
    const bool held = track.source == Source::touch && track.sensed_at == belief.now();
    if (track.id == support.id || held) return false;
    const Vec3 offset = track.position - spot;
    if (track.kind == Kind::person) return horizontal(offset).norm() < room_m + track.radius_m();
    if (const auto surface = track.surface(); surface && track.kind == Kind::fixture) {
      return nearest({&*surface, 1}, space, 0) ||
             cast({&*surface, 1}, space.centre, up(), overhead_m);
    }
    return offset.norm() < room_m + track.radius_m();
  });
}

std::optional<Vec3> free_spot(const Me& me, const Track& support, float radius_m,
                              std::span<const Vec3> rejected) {
  const Vec3& here = me.belief.here();
  const Surface top = *support.surface();
  const Box whole = transformed(top.pose, top.shape->bounds());
  const Vec3 nearest_part = here.cwiseMax(whole.min()).cwiseMin(whole.max());
  const Box window = whole.intersection(
      {nearest_part - Vec3::Constant(window_m), nearest_part + Vec3::Constant(window_m)});
  const float from_y = std::min(whole.max().y() + 0.1f, here.y() + highest_m * me.skeleton.scale);
  FloorMap floor(me);

  std::vector<Vec3> spots;
  for (int i = 0; i < samples_across * samples_across; ++i) {
    const auto [row, column] = std::div(i, samples_across);
    const Vec3 share =
        Vec3(static_cast<float>(column) + 0.5f, 0, static_cast<float>(row) + 0.5f) / samples_across;
    Vec3 above = window.min() + window.sizes().cwiseProduct(share);
    above.y() = from_y;
    std::ranges::copy(levels_under(top, above, whole.min().y(), radius_m + 0.05f),
                      std::back_inserter(spots));
  }

  std::optional<Vec3> best;
  float least_cost = std::numeric_limits<float>::infinity();
  const float handiest_y = std::min(from_y, here.y() + 1.05f * me.skeleton.scale);
  for (const Vec3& spot : spots) {
    float cost =
        std::abs(horizontal(spot - here).norm() - 0.5f) + 2 * std::abs(handiest_y - spot.y());
    const auto near_spot = [&](const Vec3& other) { return (other - spot).norm() < 0.2f; };
    if (cost > least_cost || std::ranges::any_of(rejected, near_spot)) continue;
    const auto margin = margin_m(top, spot, radius_m);
    if (!margin || !is_free(me.belief, support, spot, radius_m)) continue;
    const auto reach = reach_m(floor, horizontal(spot) + up() * here.y());
    if (!reach) continue;
    cost += 10 * (0.08f - *margin) + 5 * (*reach - 0.45f);
    if (cost < least_cost) {
      least_cost = cost;
      best = spot;
    }
  }
  return best || !rejected.empty() ? best : bottom_of(top, radius_m);
}

}  // namespace umwelt
