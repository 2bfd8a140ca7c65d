#pragma once
#include "actors/motion/gait/footprint.hpp"
#include "actors/motion/gait/pace.hpp"

namespace umwelt {

struct Foot {
  struct Swing {
    Transform from;  ///< The print that it left.
    float from_pitch_rad = 0;
    float from_phase = 0;
  };

  Transform print;  ///< On which it stands, or will land.
  Transform ankle;
  Quat toes = Quat::Identity();
  float pitch_rad = 0;  ///< Against the print: positive is on the heel, negative on the ball.
  float phase = 0;      ///< Of its cycle, from one landing to the next.
  float stage = 0;      ///< As the curves count it.
  std::optional<Swing> swing;
  bool lands = false;  ///< In this tick.

  /// How much of the body's weight it has or is about to have, from 0 to 1.
  [[nodiscard]] float bearing() const { return swing ? smoothstep(1.7f, 2, stage) : 1; }
};

/// How the curves roll a foot that is down, from its heel to its ball.
float standing_pitch_rad(const Pace& pace, float stage);

/// Steps to keep up with a travelling body. A planted foot only rolls, about its heel or its ball.
/// A swinging one goes the way that the hip and knee curves take it, bent to end on its print.
class Feet {
 public:
  Feet(const Skeleton& skeleton, const Transform& ground);
  /// Standing where the pose's feet are.
  Feet(const Skeleton& skeleton, const Pose& pose, float ground_y);
  /// In mid-stride. If `at_rest` and both are down, they wait for a reason to step.
  Feet(const std::array<Foot, 2>& feet, bool at_rest)
      : feet_(feet), standing_(at_rest && !feet[left].swing && !feet[right].swing) {}

  void step(const Skeleton& skeleton, const Travel& travel, const Pace& pace, Surfaces terrain);

  /// Once the hips are placed, bends each knee as far as its curve, by what freedom the foot has
  /// left: a trailing heel rises, and a swinging foot is drawn in.
  void fit_knees(const Skeleton& skeleton, const Pace& pace, const Transform& hips, float share);

  [[nodiscard]] const Foot& operator[](Side side) const { return feet_[side]; }
  [[nodiscard]] bool standing() const { return standing_; }

 private:
  /// For each foot, how far it is from where it is about to belong: 1 is as much as a standing
  /// person puts up with.
  [[nodiscard]] std::array<float, 2> misplacement(const Skeleton& skeleton, const Travel& travel,
                                                  const Transform& coming) const;
  void start(const Skeleton& skeleton, const Travel& travel, const Pace& pace);
  void keep_time(const Skeleton& skeleton, const Travel& travel, const Pace& pace);
  void aim(const Skeleton& skeleton, const Travel& travel, const Pace& pace, Surfaces terrain,
           Side side);

  std::array<Foot, 2> feet_;
  bool standing_ = true;
  bool on_stairs_ = false;
  float short_of_place_m_ = 0;  ///< How far a tread has put the latest print behind its place.
};

}  // namespace umwelt
