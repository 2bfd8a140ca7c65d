#include "assets/rooms/outline.hpp"

#include <algorithm>

namespace umwelt {
namespace {

/// Walls that end this near each other share a corner.
constexpr float joined_m = 0.15f;

/// Positive if `point` is on the left of the way from `a` to `b`, seen from above.
float turn(const Vec2& a, const Vec2& b, const Vec2& point) {
  return (b - a).y() * (point - a).x() - (b - a).x() * (point - a).y();
}

float signed_area_m2(std::span<const Vec2> outline) {
  float twice = 0;
  for (std::size_t i = 2; i < outline.size(); ++i)
    twice += turn(outline[0], outline[i - 1], outline[i]);
  return twice / 2;
}

}  // namespace

std::vector<Wall> walls_of(std::span<const Vec2> outline) {
  const bool backward = signed_area_m2(outline) < 0;
  std::vector<Wall> walls;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec3 a = at_height(outline[i], 0);
    const Vec3 b = at_height(outline[(i + 1) % outline.size()], 0);
    if ((a - b).norm() > 1e-3f) walls.push_back(backward ? Wall{b, a} : Wall{a, b});
  }
  return walls;
}

std::vector<Vec2> take_loop(std::vector<Wall>& walls) {
  std::vector<Wall> loop;
  auto next = std::ranges::max_element(
      walls, {}, [](const Wall& wall) { return (wall.to - wall.from).norm(); });
  while (next != walls.end()) {
    loop.push_back(*next);
    walls.erase(next);
    const auto gap_m = [&](const Wall& wall) { return (wall.from - loop.back().to).norm(); };
    next = std::ranges::min_element(walls, {}, gap_m);
    if (next != walls.end() && loop.size() > 2 && gap_m(loop.front()) < gap_m(*next)) break;
  }
  std::vector<Vec2> corners;
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const Vec2 end = on_plan(loop[i].to);
    const Vec2 start = on_plan(loop[(i + 1) % loop.size()].from);
    if ((start - end).norm() < joined_m) {
      corners.emplace_back((start + end) / 2);
    } else {
      corners.insert(corners.end(), {end, start});
    }
  }
  return corners;
}

float area_m2(std::span<const Vec2> outline) { return std::abs(signed_area_m2(outline)); }

bool encloses(std::span<const Vec2> outline, const Vec2& point) {
  bool inside = false;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec2& a = outline[i];
    const Vec2& b = outline[(i + 1) % outline.size()];
    if ((a.y() > point.y()) != (b.y() > point.y()) && (turn(a, b, point) > 0) == (b.y() > a.y()))
      inside = !inside;
  }
  return inside;
}

bool crosses_itself(std::span<const Vec2> outline) {
  const auto corner = [&](std::size_t i) { return outline[i % outline.size()]; };
  const auto straddles = [&](std::size_t edge, std::size_t other) {
    return turn(corner(edge), corner(edge + 1), corner(other)) *
               turn(corner(edge), corner(edge + 1), corner(other + 1)) <
           -1e-6f;
  };
  for (std::size_t i = 0; i < outline.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (straddles(i, j) && straddles(j, i)) return true;
    }
  }
  return false;
}

Box bounds_of(const RealRoom& room) {
  Box bounds = bounds_of(room.scan);
  for (const Vec2& corner : room.outline) {
    bounds.extend(at_height(corner, room.floor_y));
    bounds.extend(at_height(corner, room.floor_y + room.height_m));
  }
  return bounds;
}

}  // namespace umwelt
