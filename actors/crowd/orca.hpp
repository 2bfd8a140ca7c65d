#pragma once
#include <array>
#include <span>

#include "actors/crowd/plane.hpp"

// Optimal reciprocal collision avoidance (van den Berg, Guy, Lin and Manocha 2011), with the
// velocity chosen by least effort (Guy et al. 2010). It knows nothing of crowds: anyone may use it.
namespace umwelt::crowd {

/// Someone to avoid, as the walker believes them to be.
struct Neighbour {
  Vec2 place;
  Vec2 velocity_mps;
  /// How far apart she would keep their centres. If they are nearer already, she closes in slowly.
  float apart_m = 0.6f;
  float horizon_s = 2;  ///< She ignores a collision that is further off than this.
  float share = 0.5f;   ///< Of the avoiding: a half if the other does as much, 1 if nothing.
};

/// The velocities that a walker allows herself. Give the limits by falling importance: one that
/// cannot be kept along with those before it is dropped, as is any past the 24th.
class VelocityChoice {
 public:
  VelocityChoice(const Vec2& place, const Vec2& velocity_mps, float fastest_mps)
      : place_(place), velocity_mps_(velocity_mps), fastest_mps_(fastest_mps) {}

  /// She is not to come within `clearance_m` of a fixed point, sooner than `horizon_s`.
  void keep_off(const Vec2& point, float clearance_m, float horizon_s);
  void avoid(std::span<const Neighbour> neighbours);

  /// The allowed velocity that spends least energy on the way to a goal that is `goal_m` off along
  /// `preferred_mps`, her cheapest velocity with nobody in the way.
  [[nodiscard]] Vec2 least_effort(const Vec2& preferred_mps, float goal_m);

 private:
  /// Allows the velocities v with normal · v ≥ bound.
  struct Limit {
    Vec2 normal;
    float bound;
  };
  static constexpr int most_limits = 24;

  void add(const Vec2& normal, float bound) {
    if (count_ < most_limits) limits_[count_++] = {normal, std::min(bound, 0.99f * fastest_mps_)};
  }

  Vec2 place_;
  Vec2 velocity_mps_;
  float fastest_mps_;
  std::array<Limit, most_limits> limits_;
  int count_ = 0;
};

/// How far ahead `least_effort` counts the cost of a velocity.
constexpr float effort_horizon_s = 1;

}  // namespace umwelt::crowd
