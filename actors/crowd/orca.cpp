#include "actors/crowd/orca.hpp"

#include "actors/crowd/lanes.hpp"

namespace umwelt::crowd {
namespace {

/// Of the distance between two who are too near, the share that counts as their bodies.
constexpr float squeezed_share = 0.9f;

}  // namespace

void VelocityChoice::keep_off(const Vec2& point, float clearance_m, float horizon_s) {
  const Vec2 away = place_ - point;
  const float distance_m = away.norm();
  const float bound = (clearance_m - distance_m) / horizon_s;
  if (distance_m > 1e-6f && bound > -fastest_mps_) add(away / distance_m, bound);
}

void VelocityChoice::avoid(std::span<const Neighbour> neighbours) {
  for (std::size_t first = 0; first < neighbours.size(); first += lane_count) {
    const std::size_t count = std::min<std::size_t>(lane_count, neighbours.size() - first);
    const Neighbour& a = neighbours[first];
    const Neighbour& b = neighbours[first + std::min<std::size_t>(1, count - 1)];
    const Neighbour& c = neighbours[first + std::min<std::size_t>(2, count - 1)];
    const Neighbour& d = neighbours[first + count - 1];
    const auto each = [&](auto get) { return Lanes{get(a), get(b), get(c), get(d)}; };
    // p is where the other is, and v how she moves, each as seen from the other one.
    const Lanes px = each([](const Neighbour& n) { return n.place.x(); }) - place_.x();
    const Lanes py = each([](const Neighbour& n) { return n.place.y(); }) - place_.y();
    const Lanes vx =
        velocity_mps_.x() - each([](const Neighbour& n) { return n.velocity_mps.x(); });
    const Lanes vy =
        velocity_mps_.y() - each([](const Neighbour& n) { return n.velocity_mps.y(); });
    const Lanes rate = 1 / each([](const Neighbour& n) { return n.horizon_s; });
    const Lanes p2 = px * px + py * py + 1e-12f;
    const Lanes radius =
        lesser(each([](const Neighbour& n) { return n.apart_m; }), squeezed_share * root(p2));

    // The velocities that collide in time form a cone with a round tip. w is from the tip's centre.
    const Lanes wx = vx - px * rate;
    const Lanes wy = vy - py * rate;
    const Lanes w2 = wx * wx + wy * wy + 1e-12f;
    const Lanes wp = wx * px + wy * py;
    const LaneMask by_tip = (wp < 0) & (wp * wp > radius * radius * w2);
    const Lanes w_length = root(w2);
    const Lanes leg = root(p2 - radius * radius);
    const Lanes signed_leg = px * wy - py * wx >= 0 ? leg : -leg;
    const Lanes scale = 1 / (by_tip ? w_length : p2);
    const Lanes nx = (by_tip ? wx : -py * signed_leg - px * radius) * scale;
    const Lanes ny = (by_tip ? wy : px * signed_leg - py * radius) * scale;
    const Lanes depth = by_tip ? radius * rate - w_length : -(vx * nx + vy * ny);
    const Lanes bound = nx * velocity_mps_.x() + ny * velocity_mps_.y() +
                        each([](const Neighbour& n) { return n.share; }) * depth;
    for (std::size_t i = 0; i < count; ++i) add({nx[i], ny[i]}, bound[i]);
  }
}

// Walking costs e_s + e_w v² a second. Holding v for a time τ, and then going straight to the goal
// at the cheapest speed, costs more than the least by τ e_w (|v − preferred|² + k v_aside²), to the
// second order. k is the distance that she would have gone, over that which would be left.
Vec2 VelocityChoice::least_effort(const Vec2& preferred_mps, float goal_m) {
  const Vec2 wanted = at_most(preferred_mps, fastest_mps_);
  Vec2 best = wanted;
  int kept = 0;
  for (int i = 0; i < count_; ++i) {
    const Limit limit = limits_[i];
    if (limit.normal.dot(best) < limit.bound) {
      // The best is now on this limit's edge, within the stretch that the others allow.
      const Vec2 foot = limit.normal * limit.bound;
      const Vec2 along = rightward(limit.normal);
      float high = std::sqrt(fastest_mps_ * fastest_mps_ - limit.bound * limit.bound);
      float low = -high;
      for (int j = 0; j < kept; ++j) {
        const float slope = limits_[j].normal.dot(along);
        const float edge = (limits_[j].bound - limits_[j].normal.dot(foot)) /
                           std::copysign(std::max(std::abs(slope), 1e-5f), slope);
        low = std::max(low, std::signbit(slope) ? low : edge);
        high = std::min(high, std::signbit(slope) ? edge : high);
      }
      if (low > high) continue;
      const float speed2 = wanted.squaredNorm() + 1e-12f;
      const float gone_m = std::sqrt(speed2) * effort_horizon_s;
      const float k = gone_m / std::max(goal_m - gone_m, gone_m) / speed2;
      const float along_aside = cross(wanted, along);
      const float t = (along.dot(wanted) - k * along_aside * cross(wanted, foot)) /
                      (1 + k * along_aside * along_aside);
      best = foot + along * std::min(std::max(t, low), high);
    }
    limits_[kept++] = limit;
  }
  count_ = kept;
  return best;
}

}  // namespace umwelt::crowd
