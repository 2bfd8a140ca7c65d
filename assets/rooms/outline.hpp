#pragma once
#include <span>
#include <vector>

#include "assets/real_room.hpp"

namespace umwelt {

constexpr float widest_room_m = 100;
constexpr std::size_t most_room_corners = 500;
constexpr std::size_t most_room_pieces = 500;

inline Vec2 on_plan(const Vec3& point) { return {point.x(), point.z()}; }
inline Vec3 at_height(const Vec2& point, float y) { return {point.x(), y, point.y()}; }
/// Seen from above.
inline float span_m(const Vec3& a, const Vec3& b) { return horizontal(b - a).norm(); }

/// The foot of a wall, at y = 0. Seen from above, the room is on the left of the way from `from`.
struct Wall {
  Vec3 from;
  Vec3 to;

  [[nodiscard]] Vec3 inward() const { return up().cross(to - from).normalized(); }
  [[nodiscard]] float distance_m(const Vec3& point) const {
    return (closest_on_segment(from, to, horizontal(point)) - horizontal(point)).norm();
  }
};

std::vector<Wall> walls_of(std::span<const Vec2> outline);
/// The corners of the loop that the longest wall is in. Its walls are taken out of `walls`.
std::vector<Vec2> take_loop(std::vector<Wall>& walls);

float area_m2(std::span<const Vec2> outline);
bool encloses(std::span<const Vec2> outline, const Vec2& point);
bool crosses_itself(std::span<const Vec2> outline);

/// Of its outline, from floor to ceiling, and of its scan.
Box bounds_of(const RealRoom& room);

}  // namespace umwelt
