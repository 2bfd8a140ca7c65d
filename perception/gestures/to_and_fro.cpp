#include "perception/gestures/to_and_fro.hpp"

#include "perception/gestures/gesture.hpp"

namespace umwelt {
namespace {

constexpr float shortest_swing = 0.13f;
/// Coming back by less than this may be noise.
constexpr float turning = 0.08f;
constexpr double slowest_swing_s = 0.8;

}  // namespace

bool ToAndFro::follow(const Vec3& point, double time_s) {
  const float share = catch_up(static_cast<float>(time_s - now_.time_s), 0.03f);
  now_ = {mix(now_.point, point, share), time_s};
  if (time_s - turn_.time_s > 1.5 * slowest_swing_s) {
    turn_ = furthest_ = now_;
    swings_ = 0;
  }
  const float gone = (now_.point - turn_.point).norm();
  const float most = (furthest_.point - turn_.point).norm();
  if (gone > most) {
    furthest_ = now_;
  } else if (most > shortest_swing && (now_.point - furthest_.point).norm() > turning) {
    turn_back();
    return true;
  }
  return false;
}

void ToAndFro::turn_back() {
  const Vec3 swing = furthest_.point - turn_.point;
  const float longer = std::max(swing.norm(), swing_.norm());
  const bool mirrors_last = swing.dot(swing_) < -0.4f * longer * longer;
  if (swings_ > 0 && mirrors_last && furthest_.time_s - turn_.time_s < slowest_swing_s) {
    ++swings_;
    swing_ = mix(-swing_, swing, 0.6f);
  } else {
    swings_ = 1;
    swing_ = swing;
    since_s_ = turn_.time_s;
  }
  swing_s_ = furthest_.time_s - turn_.time_s;
  middle_ = mix(turn_.point, furthest_.point, 0.5f);
  turn_ = furthest_;
  furthest_ = now_;
}

bool ToAndFro::goes_on(double time_s) const {
  return swings_ >= 3 &&
         time_s - turn_.time_s < std::min(2 * swing_s_ + 0.15, slowest_swing_s + 0.2);
}

}  // namespace umwelt
