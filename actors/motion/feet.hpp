#pragma once
#include "actors/motion/travel.hpp"
#include "body/skeleton.hpp"

namespace umwelt {

struct Foot {
  /// The ground under the ankle where the foot stands flat, or where it will land.
  Transform print;
  Transform ankle;
  Quat toes = Quat::Identity();
  float pitch_rad = 0;  ///< Positive rolls onto the heel, negative onto the ball.
  bool lands = false;   ///< In this tick.
};

/// Steps to keep up with a travelling body. A planted foot only rolls, about its heel or its ball.
class Feet {
 public:
  Feet(const Skeleton& skeleton, const Transform& ground);

  void step(const Skeleton& skeleton, const Travel& travel);

  [[nodiscard]] const Foot& operator[](Side side) const { return feet_[side]; }
  /// How much of the body's weight the foot has or is about to have, from 0 to 1.
  [[nodiscard]] float bearing(Side side) const;

 private:
  struct Swing {
    Side side;
    Transform from;  ///< The ankle as it left the ground.
    float from_pitch_rad;
    Vec3 launch_mps;
    float progress = 0;
  };

  [[nodiscard]] std::optional<Side> foot_to_lift(const Skeleton& skeleton,
                                                 const Travel& travel) const;
  void swing(const Skeleton& skeleton, const Travel& travel);

  std::array<Foot, 2> feet_;
  std::optional<Swing> swing_;
  Side last_lifted_ = left;
  float since_landing_s_ = 10;
};

}  // namespace umwelt
