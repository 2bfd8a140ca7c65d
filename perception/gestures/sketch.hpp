#pragma once

#include "core/pooled.hpp"
#include "perception/gestures/glimpse.hpp"

namespace umwelt {

using Marks = Eigen::Matrix<float, 3, mark_count>;

/// A whole stick figure, with a guess for each joint that does not show.
struct Sketch {
  double time_s = 0;
  float step_s = 0;  ///< Since the one before; very long if there was none.
  Marks marks;
  std::bitset<mark_count> seen;
  Vec3 ahead = forward();  ///< Level: the way that the body has lately been facing.
  float arm_m = 0;
  float leg_m = 0;

  [[nodiscard]] Vec3 at(Side side, Landmark which) const { return marks.col(mark_of(side, which)); }
  [[nodiscard]] bool shows(Side side, Landmark which) const { return seen[mark_of(side, which)]; }
  [[nodiscard]] Vec3 head() const { return marks.col(head_mark); }
  [[nodiscard]] Vec3 between(Landmark which) const {
    return (at(left, which) + at(right, which)) / 2;
  }
  /// A vector as outward on that side, up and forward, so that both sides read alike.
  [[nodiscard]] Vec3 own(Side side, const Vec3& way) const {
    return {sign(side) * way.dot(ahead.cross(up())), way.y(), way.dot(ahead)};
  }
  [[nodiscard]] Vec3 from_own(Side side, const Vec3& way) const {
    return sign(side) * way.x() * ahead.cross(up()) + way.y() * up() + way.z() * ahead;
  }
  /// From shoulder to wrist, likewise, in arm lengths.
  [[nodiscard]] Vec3 reach(Side side) const {
    return own(side, at(side, Landmark::wrist) - at(side, Landmark::shoulder)) / arm_m;
  }
};

/// Makes sketches of one person, learning their size and heading, and keeps the last half second.
class Sketcher {
 public:
  /// False if too little shows: neither the head nor a shoulder.
  bool add(const Glimpse& glimpse);

  [[nodiscard]] const Sketch& now() const { return past_.back(); }
  /// Between glimpses it is a blend, and before the first it is the first.
  [[nodiscard]] Marks ago(float lag_s) const;

 private:
  void measure(const Glimpse& glimpse, Sketch& sketch);
  void turn(const Glimpse& glimpse, Sketch& sketch);
  void place_trunk(Sketch& sketch);
  void place_arm(Side side, Sketch& sketch);
  void place_leg(Side side, Sketch& sketch);
  /// Makes it seem that a wrist went evenly from where it was lost to where it is found.
  void bridge(Side side, double from_s, double to_s, const Vec3& surprise);

  pooled::Deque<Sketch> past_;
  std::optional<float> arm_m_;
  std::optional<float> leg_m_;
  float tallest_m_ = 0;
  Vec3 heading_ = Vec3::Zero();
  // By side, as `Sketch::own` has them, in arm lengths: how they lay when they last showed.
  std::array<Vec3, 2> shoulder_from_head_{{{0.33f, -0.42f, -0.14f}, {0.33f, -0.42f, -0.14f}}};
  std::array<Vec3, 2> hip_from_chest_{{{0.17f, -0.93f, 0}, {0.17f, -0.93f, 0}}};
  std::array<Vec3, 2> wrist_from_shoulder_{{{0.1f, -0.95f, 0.1f}, {0.1f, -0.95f, 0.1f}}};
  std::array<double, mark_count> seen_s_{};
};

}  // namespace umwelt
