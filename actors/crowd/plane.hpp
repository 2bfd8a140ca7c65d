#pragma once
#include "core/geometry.hpp"

// Geometry on the ground, where a point is (x, z).
namespace umwelt::crowd {

using Area = Eigen::AlignedBox2f;

inline float cross(const Vec2& a, const Vec2& b) { return a.x() * b.y() - a.y() * b.x(); }
/// A quarter turn, to the right of someone who faces along `v`.
inline Vec2 rightward(const Vec2& v) { return {-v.y(), v.x()}; }
inline Vec2 unit_or(const Vec2& v, const Vec2& otherwise) {
  const float length = v.norm();
  return length > 1e-6f ? Vec2(v * (1 / length)) : otherwise;
}
inline Vec2 at_most(const Vec2& v, float length) {
  return v.squaredNorm() > length * length ? Vec2(v * (length / v.norm())) : v;
}
inline Area widened(const Area& area, float margin_m) {
  return {Vec2(area.min().array() - margin_m), Vec2(area.max().array() + margin_m)};
}

struct Segment {
  Vec2 from;
  Vec2 to;

  [[nodiscard]] Area bounds() const { return {from.cwiseMin(to), from.cwiseMax(to)}; }
  [[nodiscard]] Vec2 nearest(const Vec2& point) const {
    const Vec2 along = to - from;
    return from + along * saturate(along.dot(point - from) / std::max(along.squaredNorm(), 1e-12f));
  }
  [[nodiscard]] bool crosses(const Segment& other) const {
    const auto parts = [](const Segment& line, const Segment& ends) {
      const Vec2 along = line.to - line.from;
      return (cross(along, ends.from - line.from) > 0) != (cross(along, ends.to - line.from) > 0);
    };
    return parts(*this, other) && parts(other, *this);
  }
};

}  // namespace umwelt::crowd
