#pragma once
#include "perception/memory/track.hpp"

namespace umwelt {

/// Her half of the court, as she works it out from the net alone.
struct Court {
  Vec3 middle = Vec3::Zero();  ///< On the ground, under the middle of the net.
  Vec3 across = forward();     ///< Level and unit, from her side to the other.
  float half_width_m = 0;
  float net_m = 0;  ///< Its height.

  /// How far from the net a point is: negative on the other side.
  [[nodiscard]] float depth_m(const Vec3& point) const { return (middle - point).dot(across); }
  /// How far to her right of the middle.
  [[nodiscard]] float aside_m(const Vec3& point) const {
    return (point - middle).dot(across.cross(up()));
  }
  [[nodiscard]] Vec3 at(float aside_m, float depth_m) const {
    return middle + across.cross(up()) * aside_m - across * depth_m;
  }
  /// Where she waits for the ball.
  [[nodiscard]] Vec3 home() const;
};

/// Hers is the side that `hers` is on.
Court court_of(const Recognition& net, const Vec3& hers);

}  // namespace umwelt
