#pragma once
#include "actors/mind/ball/cradle.hpp"

namespace umwelt {

/// Nobody throws further than this underarm with any aim.
constexpr float longest_throw_m = 6;

/// Turn to a target, and throw what is in the hands at it, underarm. For a few ticks the hands
/// follow the very arc that the thing is to fly, and it is then that they open.
class Throwing {
 public:
  /// With no `flight_s` she takes the arc that needs the least speed.
  explicit Throwing(std::string what, std::optional<float> flight_s = std::nullopt)
      : what_(std::move(what)), flight_s_(flight_s) {}

  /// She aims anew until the arm goes back.
  Decision operator()(const Me& me, const Vec3& target);

 private:
  /// The way of the thing's centre.
  struct Swing {
    float yaw_rad;
    Vec3 back;
    Vec3 bottom;
    Vec3 bottom_mps;
    Vec3 release;
    Vec3 launch_mps;
    Tick back_at;
    Tick bottom_at;
    Tick release_at;
    std::optional<Tick> gone_at;
  };
  /// Where the hands are to have the thing, and when.
  struct Mark {
    Tick tick;
    Vec3 centre;
    Vec3 velocity_mps;
    float pitch_rad;
  };

  Decision aim(const Me& me, const Track& thing, const Vec3& target);
  [[nodiscard]] Swing plan(const Me& me, const Track& thing, const Vec3& target) const;
  [[nodiscard]] Mark next_mark(Tick now) const;
  [[nodiscard]] Intent swing(const Me& me) const;

  std::string what_;
  std::optional<float> flight_s_;
  std::optional<HeldTogether> held_;
  Stopwatch aiming_;
  Stopwatch steady_;  ///< Since she has faced the target.
  std::optional<Swing> swing_;
};

/// Where to throw for a person to catch, or for it to land on or in a thing.
Vec3 throwing_target(const Me& me, const Track& at);

}  // namespace umwelt
