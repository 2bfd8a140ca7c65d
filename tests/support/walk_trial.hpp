#pragma once
#include <fmt/format.h>

#include "tests/support/scenario.hpp"

namespace umwelt::test {

/// Follows the feet of a pose from tick to tick. A foot counts as planted while the ball of it is
/// within 3 mm of the height at which it stands on a level floor.
class FootWatch {
 public:
  explicit FootWatch(const Skeleton& skeleton)
      : planted_y_(skeleton.rest[joint(left, Limb::toes)].position.y() + 0.003f) {}

  void see(const Pose& pose, Tick now) {
    for (const Side side : sides) {
      const Vec3& ball = pose[joint(side, Limb::toes)].position;
      lowest_m = std::min(lowest_m, ball.y() - planted_y_ + 0.003f);
      if (ball.y() > planted_y_) {
        put_down_[side].reset();
      } else if (put_down_[side]) {
        slip_m = std::max(slip_m, horizontal(ball - *put_down_[side]).norm());
      } else {
        put_down_[side] = ball;
        plantings.push_back(now);
      }
    }
  }

  float slip_m = 0;    ///< The furthest that a planted foot has gone.
  float lowest_m = 0;  ///< The furthest that one has sunk, negative.
  std::vector<Tick> plantings;

 private:
  float planted_y_;
  std::array<std::optional<Vec3>, 2> put_down_;
};

struct WalkTrial {
  float slip_m = 0;
  /// The steady step's time over that of Boulic's law, less 1.
  float step_time_error = 0;
};

/// From standing, a straight walk of twelve seconds or so, a right angle, and a stop. `body` is
/// scene keys, such as "height: 1.5".
inline WalkTrial try_walk(const std::string& body, float speed_mps) {
  const float length_m = 11 * speed_mps;
  Scenario run(
      fmt::format("format: 1\nfloor: [50, 50]\nactors: [{{name: ada, {}, walk_speed: {}, knows: "
                  "all, senses: {{vision: false}}, "
                  "do: [walk_to: [0, 0, -{}], walk_to: [2, 0, -{}], wait: 1]}}]",
                  body, speed_mps, length_m, length_m));
  const Skeleton& skeleton = run.world().people[0].person->skeleton;
  FootWatch feet(skeleton);
  run.run([&] { feet.see(run.world().people[0].pose, run.world().tick); });

  std::erase_if(feet.plantings,
                [](Tick tick) { return tick < ticks_in(3) || tick > ticks_in(8.5); });
  if (feet.plantings.size() < 2) throw std::runtime_error("the feet were never planted: " + body);
  const double step_s = seconds_at(feet.plantings.back() - feet.plantings.front()) /
                        static_cast<double>(feet.plantings.size() - 1);
  const float leg_m = skeleton.rest[joint(left, Limb::upper_leg)].position.y();
  const float by_law_s = 1.346f / std::sqrt(speed_mps / leg_m) / 2;
  return {feet.slip_m, static_cast<float>(step_s) / by_law_s - 1};
}

}  // namespace umwelt::test
