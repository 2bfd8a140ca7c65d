#include "actors/mind/people/narrows.hpp"

#include <algorithm>
#include <limits>

namespace umwelt {
namespace {

/// Of the strip in which her middle can be. With her breadth, that is a gap of 1.2 m.
constexpr int widest_squares = 7;
constexpr float notice_m = 2.6f;
constexpr float lane_m = 0.5f;
constexpr float near_tie_m = 0.35f;
constexpr float deference_m = 1.5f;

struct Gap {
  Vec3 middle;
  Vec3 across;
  int squares;
};

/// The narrowest way across the walkable floor at a point, if it is narrow.
std::optional<Gap> gap_at(FloorMap& floor, const Vec3& point) {
  const Tread here = floor.tread_at(point);
  const auto room_toward = [&](const Vec3& direction, int most) {
    int squares = 0;
    for (Tread tread = here; squares < most; ++squares) {
      const Vec3 next = point + direction * (static_cast<float>(squares + 1) * floor.cell_m());
      tread = floor.step_to(floor.square_at(next), tread.level);
      if (floor.room(tread) < Room::enough) break;
    }
    return squares;
  };
  std::optional<Gap> narrowest;
  for (const float eighths : {0.0f, 4.0f, 2.0f, 6.0f, 1.0f, 3.0f, 5.0f, 7.0f}) {
    const Vec3 across = heading(eighths * pi / 8);
    const int to_beat = narrowest ? narrowest->squares : widest_squares;
    const int one_way = room_toward(across, to_beat);
    const int other_way = room_toward(-across, to_beat - one_way);
    if (one_way + other_way >= to_beat) continue;
    narrowest = {point + across * (static_cast<float>(one_way - other_way) * floor.cell_m() / 2),
                 across, one_way + other_way};
  }
  return narrowest;
}

}  // namespace

Vec2 Narrows::place_of(const Vec3& point) const {
  return {(point - entry).dot(along), (point - entry).dot(along.cross(up()))};
}

std::optional<Narrows> narrows_on(FloorMap& floor, std::span<const Vec3> way) {
  std::optional<Narrows> narrows;
  int fewest = widest_squares;
  for (std::size_t i = 0; i + 1 < way.size(); ++i) {
    const std::optional<Gap> gap = gap_at(floor, way[i]);
    if (!gap) {
      if (narrows || apart_m(way[i], way.front()) > notice_m) break;
      continue;
    }
    if (!narrows) narrows = {gap->middle, gap->middle, forward()};
    narrows->exit = gap->middle;
    if (gap->squares >= fewest) continue;
    fewest = gap->squares;
    const Vec3 through = gap->across.cross(up());
    narrows->along =
        through.dot(way[std::min(i + 2, way.size() - 1)] - way[i]) > 0 ? through : Vec3(-through);
  }
  return narrows;
}

const Neighbour* has_right_of_way(const Narrows& narrows, const Vec3& here,
                                  std::span<const Neighbour> others) {
  const float length_m = std::max(narrows.place_of(narrows.exit).x(), 0.0f);
  const float through_m = narrows.place_of(here).x();
  const float mine_m = through_m < 0 ? apart_m(here, narrows.entry) : -through_m;
  const float by_compass_m = narrows.along.dot(Vec3(1, 0, 0.3f)) > 0 ? near_tie_m : -near_tie_m;
  for (const Neighbour& other : others) {
    const Vec2 place = narrows.place_of(other.position);
    const bool beyond = place.x() > length_m;
    const bool in_lane = std::abs(place.y()) < lane_m;
    if (place.x() < std::max(through_m, -0.6f) || (!beyond && !in_lane)) continue;
    const Vec3 inward =
        beyond ? horizontal(narrows.exit - other.position).normalized() : Vec3(-narrows.along);
    const bool coming =
        other.is_still() ? in_lane && place.x() < length_m + 0.9f && other.facing.dot(inward) > 0.5f
                         : other.velocity_mps.normalized().dot(inward) > 0.5f;
    const float theirs_m = beyond ? apart_m(other.position, narrows.exit) : place.x() - length_m;
    if (coming && theirs_m < mine_m + (other.is_user && through_m < 0 ? deference_m : by_compass_m))
      return &other;
  }
  return nullptr;
}

bool is_behind_someone(const Narrows& narrows, const Vec3& here,
                       std::span<const Neighbour> others) {
  return narrows.place_of(here).x() < 0 &&
         std::ranges::any_of(
             others,
             [&](const Neighbour& other) {
               const Vec3 inward =
                   horizontal(narrows.exit + narrows.along - other.position).normalized();
               return apart_m(other.position, here) < 0.8f &&
                      other.velocity_mps.dot(inward) > 0.15f &&
                      apart_m(other.position, narrows.exit + narrows.along) <
                          apart_m(here, narrows.exit + narrows.along);
             });
}

Vec3 place_to_wait(FloorMap& floor, const Narrows& narrows, const Vec3& here,
                   std::span<const Neighbour> others) {
  const Vec2 place = narrows.place_of(here);
  if (place.x() < -0.4f && std::abs(place.y()) > 0.72f) return here;
  const Vec3 right = narrows.along.cross(up());
  Vec3 best = narrows.entry + narrows.along * (std::min(place.x(), 0.0f) - 0.8f);
  float least_m = std::numeric_limits<float>::infinity();
  for (const float back_m : {0.5f, 0.9f, 1.3f, 1.7f, 2.1f, 2.5f}) {
    for (const float aside_m : {0.85f, 1.3f, -0.85f, -1.3f}) {
      const Vec3 spot = narrows.entry - narrows.along * back_m + right * aside_m;
      const float cost_m = apart_m(spot, here) + (aside_m < 0 ? 0.5f : 0);
      const auto in_the_way = [&](const Neighbour& other) {
        return apart_m(other.position, spot) < 0.6f ||
               (other.is_still() &&
                apart_m(closest_on_segment(here, spot, other.position), other.position) < 0.4f);
      };
      if (cost_m >= least_m || std::ranges::any_of(others, in_the_way) ||
          floor.room(floor.tread_at(spot)) < Room::enough ||
          !floor.is_clear(here, spot, Room::enough)) {
        continue;
      }
      least_m = cost_m;
      best = spot;
    }
  }
  return best;
}

}  // namespace umwelt
