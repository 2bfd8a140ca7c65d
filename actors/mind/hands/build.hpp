#pragma once
#include "core/random.hpp"
#include "core/shape.hpp"

namespace umwelt {

/// Two points, on opposite faces of a thing, that could be squeezed toward each other.
struct Chord {
  Vec3 from;
  Vec3 to;
  bool through_a_wall = false;  ///< Across a rim or a handle, and not the whole body.

  [[nodiscard]] Vec3 middle() const { return mix(from, to, 0.5f); }
  [[nodiscard]] float length_m() const { return (to - from).norm(); }
};

/// What the look of a thing says about holding it. In its own frame.
class ThingBuild {
 public:
  enum class Size : std::uint8_t { tiny, handy, bulky };

  explicit ThingBuild(const Shape& shape);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] const Box& bounds() const { return shape_->bounds(); }
  [[nodiscard]] bool is_round() const { return round_; }
  /// About where its weight is.
  [[nodiscard]] const Vec3& middle() const { return middle_; }
  /// Points spread over its outside.
  [[nodiscard]] const std::vector<Vec3>& skin() const { return skin_; }

  /// Starts at some point of its outside, and goes straight in. Nothing if no face is opposite.
  [[nodiscard]] std::optional<Chord> any_chord(Random& random) const;
  /// Between its outermost points on a line.
  [[nodiscard]] std::optional<std::array<SurfacePoint, 2>> sides_along(const Vec3& through,
                                                                       const Vec3& direction) const;

 private:
  [[nodiscard]] std::optional<SurfacePoint> any_point(Random& random) const;

  const Shape* shape_;
  Size size_;
  bool round_;
  Vec3 middle_;
  std::vector<Vec3> skin_;
};

/// Whether it is a ball, which has no way up.
bool is_round(const Shape& shape);
ThingBuild::Size size_of(const Shape& shape);

}  // namespace umwelt
