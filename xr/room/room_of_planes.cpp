#include "xr/room/room_of_planes.hpp"

#include <limits>

#include "assets/rooms/furniture.hpp"
#include "assets/rooms/outline.hpp"
#include "assets/rooms/scan.hpp"
#include "xr/room/labels.hpp"

namespace umwelt {
namespace {

using Kind = Plane::Kind;
using Piece = RealRoom::Piece;

/// The cosine of 14°, within which planes are level or parallel.
constexpr float alike = 0.97f;
constexpr float floor_doubt_m = 0.2f;
constexpr float least_ceiling_m = 1.9f;
/// What stands upright and is not labelled must reach this high to be a wall.
constexpr float least_wall_m = 1.6f;
constexpr float same_wall_m = 0.12f;
/// A doorway, or what furniture hides of a wall.
constexpr float widest_gap_m = 1.5f;

bool faces_up(const Plane& plane) { return plane.normal.y() > alike; }
bool is_upright(const Plane& plane) { return horizontal(plane.normal).norm() > alike; }
float length_m(const Wall& wall) { return (wall.to - wall.from).norm(); }

/// In the frame that is turned so about the origin.
Box extent_of(std::span<const Vec3> points, const Quat& turn = Quat::Identity()) {
  Box box;
  for (const Vec3& point : points) box.extend(turn.conjugate() * point);
  return box;
}
float height_of(const Plane& plane) { return extent_of(plane.contour).center().y(); }

float area_of(const Plane& plane) {
  std::vector<Vec2> corners(plane.contour.size());
  std::ranges::transform(plane.contour, corners.begin(), on_plan);
  return area_m2(corners);
}

void find_floor_and_ceiling(std::span<const Plane> planes, RealRoom& room) {
  const auto broadest = [&](auto qualifies) {
    const Plane* best = nullptr;
    for (const Plane& plane : planes) {
      if (qualifies(plane) && (best == nullptr || area_of(plane) > area_of(*best))) best = &plane;
    }
    return best;
  };
  const Plane* floor = broadest([](const Plane& plane) {
    return plane.kind == Kind::floor || (plane.kind == Kind::unknown && faces_up(plane) &&
                                         std::abs(height_of(plane)) < floor_doubt_m);
  });
  if (floor != nullptr) room.floor_y = height_of(*floor);
  const Plane* ceiling = broadest([&](const Plane& plane) {
    return (plane.kind == Kind::ceiling || plane.normal.y() < -alike) &&
           height_of(plane) > room.floor_y + least_ceiling_m;
  });
  if (ceiling != nullptr) room.height_m = height_of(*ceiling) - room.floor_y;
}

bool is_wall(const Plane& plane, float floor_y) {
  const Box extent = extent_of(plane.contour);
  const bool is_tall = extent.max().y() > floor_y + least_wall_m && extent.sizes().y() > 0.8f;
  return is_upright(plane) &&
         (plane.kind == Kind::wall || (plane.kind == Kind::unknown && is_tall));
}

Wall foot_of(const Plane& plane) {
  const Quat turn = about_y(yaw_of(plane.normal));
  const Box box = extent_of(plane.contour, turn);
  return {turn * Vec3(box.min().x(), 0, box.center().z()),
          turn * Vec3(box.max().x(), 0, box.center().z())};
}

/// Lengthens `wall` to take in `fragment`, if that is more of it.
bool absorb(Wall& wall, const Wall& fragment) {
  const Vec3 along = (wall.to - wall.from).normalized();
  const float off_m = wall.inward().dot(mix(fragment.from, fragment.to, 0.5f) - wall.from);
  const float before_m = along.dot(wall.from - fragment.from);
  const float beyond_m = along.dot(fragment.to - wall.to);
  const float gap_m = std::max(before_m, beyond_m) - length_m(fragment);
  if (wall.inward().dot(fragment.inward()) < alike || std::abs(off_m) > same_wall_m ||
      gap_m > widest_gap_m) {
    return false;
  }
  wall = {wall.from - along * std::max(before_m, 0.0f), wall.to + along * std::max(beyond_m, 0.0f)};
  return true;
}

std::vector<Wall> whole_walls(std::vector<Wall> fragments) {
  std::erase_if(fragments, [](const Wall& wall) { return length_m(wall) < same_wall_m; });
  std::ranges::sort(fragments, {}, length_m);
  std::vector<Wall> walls;
  while (!fragments.empty()) {
    Wall& wall = walls.emplace_back(fragments.back());
    fragments.pop_back();
    while (std::erase_if(fragments, [&](const Wall& one) { return absorb(wall, one); }) > 0) {
    }
  }
  return walls;
}

/// Takes each wall on to where it meets the next. False if some wall leads to no other.
bool join_corners(std::vector<Wall>& walls) {
  std::vector<Wall> joined = walls;
  bool is_closed = true;
  for (std::size_t i = 0; i < walls.size(); ++i) {
    const Wall& wall = walls[i];
    const auto gap_m = [&](const Wall& other) {
      return &other == &wall ? std::numeric_limits<float>::max() : (other.from - wall.to).norm();
    };
    const auto next = std::ranges::min_element(walls, {}, gap_m);
    const Vec3 along = (wall.to - wall.from).normalized();
    const float approach = next->inward().dot(along);
    if (std::abs(wall.inward().dot(next->inward())) < alike) {
      const Vec3 corner = wall.to + along * (next->inward().dot(next->from - wall.to) / approach);
      if (std::max((corner - wall.to).norm(), (corner - next->from).norm()) < widest_gap_m) {
        joined[i].to = joined[static_cast<std::size_t>(next - walls.begin())].from = corner;
        continue;
      }
    }
    is_closed = is_closed && gap_m(*next) < widest_gap_m;
  }
  walls = std::move(joined);
  return is_closed;
}

/// Empty unless the walls go all round.
std::vector<Vec2> outline_of(std::vector<Wall> walls) {
  if (walls.size() < 3 || !join_corners(walls)) return {};
  std::vector<Vec2> outline = take_loop(walls);
  if (outline.size() > most_room_corners || crosses_itself(outline)) return {};
  return outline;
}

std::vector<Vec2> rectangle_round(std::span<const Plane> planes) {
  std::vector<Vec3> points;
  for (const Plane& plane : planes)
    points.insert(points.end(), plane.contour.begin(), plane.contour.end());
  if (points.empty()) return {};
  const Piece box = tightest_box(points, 0);
  std::vector<Vec2> corners;
  for (const Vec3& way : {Vec3(-1, 0, -1), Vec3(1, 0, -1), Vec3(1, 0, 1), Vec3(-1, 0, 1)})
    corners.push_back(on_plan(box.world_from_box * Vec3(way.cwiseProduct(box.size_m) / 2)));
  return corners;
}

/// Makes a seat of a piece at the height of one, if `back` leans or stands along an edge of it.
bool add_back(Piece& piece, const Plane& seat, const Plane& back, float floor_y) {
  const Box extent = extent_of(back.contour);
  const float rise_m = extent.max().y() - top_y(piece);
  const Vec3 middle = at_height(on_plan(extent.center()), top_y(piece));
  const Vec3 front = horizontal(back.normal).normalized();
  const bool has_seat_height = piece.size_m.y() > 0.3f && piece.size_m.y() < 0.6f;
  if (!has_seat_height || std::abs(back.normal.y()) > 0.6f || rise_m < 0.15f || rise_m > 0.7f ||
      distance_m(piece, middle) > 0.25f ||
      front.dot(piece.world_from_box.position - middle) < 0.1f) {
    return false;
  }
  constexpr float usual_back_m = 0.15f;
  std::vector<Vec3> points = seat.contour;
  for (const Vec3& point : back.contour) points.emplace_back(point - front * usual_back_m);
  const float seat_m = piece.size_m.y();
  piece = box_round(points, about_y(yaw_of(front)), floor_y);
  piece.seat_m = seat_m;
  piece.facing = on_plan(piece.world_from_box.position + front);
  return true;
}

void find_pieces(std::span<const Plane> planes, RealRoom& room) {
  std::vector<const Plane*> tops;
  for (const Plane& plane : planes) {
    const float height_m = height_of(plane) - room.floor_y;
    if (faces_up(plane) && height_m > floor_doubt_m && height_m < room.height_m)
      tops.push_back(&plane);
  }
  // The broadest come first, so that shelves and cushions are found to be within them.
  std::ranges::sort(tops, {}, [](const Plane* top) { return -area_of(*top); });
  for (const Plane* top : tops) {
    const Vec3 middle = extent_of(top->contour).center();
    const auto holds = [&](const Piece& one) { return distance_m(one, middle) < piece_margin_m; };
    if (!encloses(room.outline, on_plan(middle)) || std::ranges::any_of(room.pieces, holds))
      continue;
    Piece piece = tightest_box(top->contour, room.floor_y);
    for (const Plane& back : planes) {
      if (back.kind != Kind::wall && add_back(piece, *top, back, room.floor_y)) break;
    }
    piece.label = guess_label(piece);
    if (room.pieces.size() < most_room_pieces) room.pieces.push_back(std::move(piece));
  }
}

}  // namespace

RealRoom room_of_planes(std::span<const Plane> planes) {
  RealRoom room;
  find_floor_and_ceiling(planes, room);
  std::vector<Wall> fragments;
  for (const Plane& plane : planes) {
    if (is_wall(plane, room.floor_y)) fragments.push_back(foot_of(plane));
  }
  const auto is_roomy = [&] { return area_m2(room.outline) >= 2 * least_floor_m2; };
  room.outline = outline_of(whole_walls(std::move(fragments)));
  if (!is_roomy()) room.outline = rectangle_round(planes);
  if (!is_roomy()) return {};
  find_pieces(planes, room);
  return room;
}

}  // namespace umwelt
