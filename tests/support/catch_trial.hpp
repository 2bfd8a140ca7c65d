#pragma once
#include <fmt/format.h>

#include "core/random.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt::test {

/// A gentle underarm throw by the stand-in, at somewhere round Ada's chest.
struct Toss {
  explicit Toss(int number) : seed(number) {
    Random random(static_cast<std::uint64_t>(number), "toss");
    radius_m = random.uniform(0.03f, 0.1f);
    from_m = random.uniform(2, 4);
    flight_s = random.uniform(0.6f, 0.9f);
    bearing_rad = radians(random.uniform(-25, 25));
    aim = {random.uniform(-0.3f, 0.3f), random.uniform(1, 1.5f), -0.3f};
  }

  /// Ada stands at the origin and faces -Z. She watches a thrower who is in front of her.
  [[nodiscard]] std::string scene() const {
    const Quat turn = about_y(bearing_rad);
    const bool from_behind = std::cos(bearing_rad) < 0;
    const auto place = [&](const Vec3& local) {
      const Vec3 at = turn * local;
      return fmt::format("[{:.3f}, {:.3f}, {:.3f}]", at.x(), at.y(), at.z());
    };
    return fmt::format(R"(format: 1
seed: {}
things:
  - {{name: post, cylinder: [0.04, 0.9], at: {}}}
  - {{name: ball, sphere: {:.3f}, mass: {:.3f}, at: {}}}
actors:
  - {{name: ada, at: [0, 0, 0], facing: [0, 0, -1], do: [catch: {{{}seconds: 20}}]}}
user:
  at: {}
  facing: {}
  do: [pick_up: ball, throw: {{what: ball, to: {}, flight: {:.2f}}}]
)",
                       seed, place({0.42f, 0.45f, -from_m + 0.15f}), radius_m, 4 * radius_m - 0.06f,
                       place({0.42f, 0.9f + radius_m, -from_m + 0.15f}),
                       from_behind ? "" : "from: user, ", place({0, 0, -from_m}),
                       place({0.42f, 0, -from_m + 0.15f}), place(aim), flight_s);
  }

  int seed;
  float radius_m;
  float from_m;
  float flight_s;
  float bearing_rad;
  Vec3 aim;
};

struct CatchTrial {
  bool thrown = false;
  bool caught = false;       ///< Before it fell, and she still has it a second later.
  bool touched = false;      ///< By her hand.
  float aim_error_m = 1e6f;  ///< Of the throw, as it left the hand.
  float sharpest_m = 0;      ///< The most that the ball moved in a tick, beyond its flight's speed.
};

inline CatchTrial try_catch(Scenario& run, const Toss& toss) {
  const Vec3 aim = about_y(toss.bearing_rad) * toss.aim;
  CatchTrial trial;
  const auto ball = [&] { return run.world().thing("ball")->centre(); };
  const auto has_it = [&](std::string_view who) {
    return std::ranges::count(run.world().person(who)->hands, run.world().thing("ball")->thing->id,
                              &HandState::held) > 0;
  };
  while (!trial.thrown && run.world().tick < ticks_in(20)) {
    const Vec3 before = ball();
    run.step();
    trial.thrown = run.event("user", "released", "ball") != nullptr && !has_it("user") &&
                   (ball() - before).norm() > 2 * tick_s;
  }
  if (!trial.thrown) return trial;

  run.run_for(0.1);
  Vec3 place = ball();
  run.step();
  Vec3 step = ball() - place;
  for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
    trial.aim_error_m =
        std::min(trial.aim_error_m, (closest_on_segment(place, place + step, aim) - aim).norm());
    place += step;
    step.y() -= 9.81f * tick_s * tick_s;
  }
  float lowest_y = ball().y();
  float last_step_m = 1;
  for (int tick = 0; tick < 2 * ticks_per_second && lowest_y > 0.3f; ++tick) {
    const Vec3 before = ball();
    run.step();
    lowest_y = std::min(lowest_y, ball().y());
    trial.sharpest_m = std::max(trial.sharpest_m, (ball() - before).norm() - last_step_m);
    last_step_m = (ball() - before).norm();
  }
  trial.caught = lowest_y > 0.3f && has_it("ada");
  trial.touched = run.event("ada", "touched", "ball") != nullptr;
  return trial;
}

}  // namespace umwelt::test
