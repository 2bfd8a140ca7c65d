#include "sim/scene/clear_floor.hpp"

#include <limits>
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
constexpr float turning_m = 0.35f;
constexpr float spacious_m = 0.7f;
constexpr float far_enough_m = 1.8f;
/// An actor passes no nearer the user than this.
constexpr float berth_m = 0.7f;
constexpr float talking_m = 1.3f;
constexpr std::size_t most_tries = 100;
/// In a large room the squares are larger.
constexpr float most_squares_a_side = 150;

Square square_at(const Vec3& point, float square_m) {
  return {std::lround(point.x() / square_m), std::lround(point.z() / square_m)};
}

/// The squares that are inside the walls, or with no outline, that the scan has floor in.
std::set<Square> floor_squares(const RealRoom& room, float square_m) {
  std::set<Square> squares;
  if (room.outline.empty()) {
    for (const Triangle& triangle : room.scan.triangles) {
      const Facet facet(room.scan, triangle);
      if (std::abs(facet.top_y() - room.floor_y) < floor_bumps_m)
        facet.sample(square_m / 2,
                     [&](const Vec3& point) { squares.insert(square_at(point, square_m)); });
    }
    return squares;
  }
  const Square low = square_at(bounds_of(room).min(), square_m);
  const Square high = square_at(bounds_of(room).max(), square_m);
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

std::vector<Spot> largest_stretch(std::map<Square, Spot> open) {
  std::vector<Spot> largest;
  while (!open.empty()) {
    std::vector<Spot> stretch = take_stretch(open);
    if (stretch.size() > largest.size()) largest = std::move(stretch);
  }
  return largest;
}

}  // namespace

ClearFloor::ClearFloor(const RealRoom& room, std::span<const ThingState> things)
    : square_m_(
          std::max(0.1f, horizontal(bounds_of(room).sizes()).maxCoeff() / most_squares_a_side)) {
  std::vector<Surface> obstacles;
  for (const auto& [thing, pose] : things.subspan(1)) {
    obstacles.push_back({thing->id, thing->shape.get(), pose});
    if (thing->movable()) take(pose.position);
  }
  std::map<Square, Spot> open;
  for (const Square& square : floor_squares(room, square_m_)) {
    Spot spot{at_height(Vec2(square.first, square.second) * square_m_, room.floor_y)};
    spot.clear_m = clear_m(room, obstacles, spot.ground);
    if (spot.clear_m >= passable_m) open.emplace(square, spot);
  }
  spots_ = largest_stretch(open);
  for (const Spot& spot : spots_) open.erase(square_at(spot.ground, square_m_));
  for (const auto& entry : open) {
    const auto is_near = [&](const Spot& spot) {
      return span_m(spot.ground, entry.second.ground) < talking_m;
    };
    if (std::ranges::any_of(spots_, is_near)) nooks_.push_back(entry.second);
  }
  for (const Spot& spot : spots_) middle_ += spot.ground / static_cast<float>(spots_.size());
}

std::optional<Vec3> ClearFloor::place_a_person() { return take_best(spacious_m, 0.2f); }

std::optional<Vec3> ClearFloor::place_a_thing() { return take_best(0.55f, -0.05f); }

std::optional<Vec3> ClearFloor::place_a_bystander() {
  const auto appeal = [&](const Spot& spot) { return worth(spot, spacious_m, 0.2f); };
  std::vector<Spot> by_appeal = spots_;
  std::ranges::stable_sort(by_appeal, std::greater(), appeal);
  std::vector<Vec3> tried;
  std::optional<Vec3> best;
  float most = std::numeric_limits<float>::lowest();
  for (const Spot& spot : by_appeal) {
    if (appeal(spot) <= most || tried.size() == most_tries) break;
    const auto is_by = [&](const Vec3& place) { return (place - spot.ground).norm() < 0.25f; };
    if (std::ranges::any_of(tried, is_by)) continue;
    tried.push_back(spot.ground);
    const float net = appeal(spot) - 3 * cut_off_by(spot.ground);
    if (net <= most) continue;
    most = net;
    best = spot.ground;
  }
  // A nook may be hard to leave, so it serves only if they would else shut someone in.
  const bool shuts_in = best && cut_off_by(*best) >= 1;
  for (const Spot& nook : shuts_in ? nooks_ : std::span<const Spot>()) {
    if (appeal(nook) <= most) continue;
    const float net = appeal(nook) - 3 * cut_off_by(nook.ground);
    if (net <= most) continue;
    most = net;
    best = nook.ground;
  }
  if (best) take(*best);
  return best;
}

std::optional<Vec3> ClearFloor::nearest_to(const Vec3& point) const {
  if (spots_.empty()) return std::nullopt;
  return std::ranges::min(spots_, {},
                          [&](const Spot& spot) {
                            float room_m = std::min(spot.clear_m, turning_m);
                            for (const Vec3& other : taken_)
                              room_m = std::min(room_m, span_m(other, spot.ground) / 2);
                            return span_m(spot.ground, point) + 10 * (turning_m - room_m);
                          })
      .ground;
}

float ClearFloor::cut_off_by(const Vec3& place) const {
  std::map<Square, Spot> open;
  for (const Spot& spot : spots_) {
    if ((spot.ground - place).norm() > berth_m)
      open.emplace(square_at(spot.ground, square_m_), spot);
  }
  const std::vector<Spot> left = largest_stretch(open);
  const auto is_cut_off = [&](const Vec3& other) {
    return std::ranges::none_of(left, [&](const Spot& spot) {
      return horizontal(spot.ground - other).norm() < 1.5f * square_m_;
    });
  };
  return static_cast<float>(std::ranges::count_if(taken_, is_cut_off)) +
         static_cast<float>(open.size() - left.size()) / static_cast<float>(spots_.size());
}

float ClearFloor::worth(const Spot& spot, float ample_m, float worth_of_centre) const {
  float apart_m = far_enough_m;
  for (const Vec3& other : taken_)
    apart_m = std::min(apart_m, horizontal(other - spot.ground).norm());
  // Elbow room from others counts as that from furniture does, and a little beyond that.
  return 4 * std::min({spot.clear_m, ample_m, apart_m / 2}) + apart_m -
         worth_of_centre * std::min((spot.ground - middle_).norm(), 4.0f);
}

std::optional<Vec3> ClearFloor::take_best(float ample_m, float worth_of_centre) {
  if (spots_.empty()) return std::nullopt;
  const Spot best = std::ranges::max(
      spots_, {}, [&](const Spot& spot) { return worth(spot, ample_m, worth_of_centre); });
  take(best.ground);
  return best.ground;
}

}  // namespace umwelt
