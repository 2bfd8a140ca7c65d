#pragma once
#include <fmt/format.h>

#include "tests/support/scenario.hpp"
#include "world/soft/dented_surface.hpp"

namespace umwelt::test {

inline float force_on(const HandState& hand) {
  float sum_n = 0;
  for (const SensorContact& contact : hand.contacts) sum_n += contact.force_n;
  return sum_n;
}

/// A user whose hands the test moves, before a soft ball on a counter.
struct SoftBench {
  static constexpr float counter_y = 0.9f;

  explicit SoftBench(float ball_radius_m = 0.035f, std::string_view soft = "true")
      : radius_m(ball_radius_m),
        home(0, counter_y + radius_m, -0.4f),
        run(fmt::format(R"(format: 1
things:
  - {{name: counter, box: [0.3, 0.9, 0.3], at: [0, 0.45, -0.4]}}
  - {{name: ball, sphere: {}, mass: 0.05, soft: {}, at: [0, {}, -0.4]}}
user: {{}}
)",
                        radius_m, soft, home.y())) {}

  /// A hand with the middle of its hollow at `hollow`. Unturned, it is palm down.
  static TrackedHand hand_at(const Vec3& hollow, const Quat& rotation, float curl) {
    return {true, {hollow - rotation * Vec3(0, -0.045f, -0.09f), rotation}, curled_hand(curl)};
  }

  void move(const std::array<TrackedHand, 2>& to, double seconds) {
    const std::array<TrackedHand, 2> from = hands;
    const Tick ticks = ticks_in(seconds);
    for (Tick tick = 1; tick <= ticks; ++tick) {
      const float t = smoothstep(0, static_cast<float>(ticks), static_cast<float>(tick));
      for (const Side side : sides) {
        const TrackedHand& start = from[side].tracked ? from[side] : to[side];
        hands[side] = {to[side].tracked, mix(start.wrist, to[side].wrist, t),
                       mix(start.shape, to[side].shape, t)};
      }
      run.step({{true, {{0, 1.6f, 0}}, hands}});
    }
  }
  void move_right(const Vec3& hollow, float curl, double seconds) {
    move({hands[left], hand_at(hollow, right_turn, curl)}, seconds);
  }
  void stay(double seconds) { move(std::array(hands), seconds); }

  /// Takes the ball from above, and lifts it to `raised()`.
  void pick_up(float curl) {
    move_right(home + up() * 0.2f, 0, 0.5);
    move_right(home + up() * (radius_m - 0.03f), 0, 0.5);
    move_right(home + up() * (radius_m - 0.03f), curl, 0.6);
    move_right(raised(), curl, 0.6);
  }
  [[nodiscard]] Vec3 raised() const { return home + up() * 0.2f; }

  /// Lays the flat of the hand on the ball, and means it to go `beyond_m` further.
  void press_down(float beyond_m) {
    const auto flat_hand = [&](float above_m) {
      return TrackedHand{true, {home + Vec3(0, radius_m + 0.014f + above_m, 0.062f)}, {}};
    };
    if (!hands[right].tracked) move({TrackedHand{}, flat_hand(0.1f)}, 0.5);
    move({TrackedHand{}, flat_hand(-beyond_m)}, 0.6);
    stay(0.3);
  }

  [[nodiscard]] const HandState& hand(Side side = right) const {
    return run.world().user()->hands[side];
  }
  [[nodiscard]] const ThingState& ball() const { return *run.world().thing("ball"); }

  /// Where the ball's surface is, that way from its middle.
  [[nodiscard]] Vec3 surface_toward(const Vec3& way) const {
    const DentedSurface surface(*ball().thing->soft->table, dented().dents);
    return middle() +
           way * (radius_m * surface.toward(ball().pose.rotation.conjugate() * way).radius);
  }
  [[nodiscard]] Vec3 middle() const { return ball().pose * dented().shift_m; }
  [[nodiscard]] Dented dented() const {
    return run.world().dented.empty() ? Dented{} : run.world().dented.front();
  }

  float radius_m;
  Vec3 home;
  Scenario run;
  std::array<TrackedHand, 2> hands;
  Quat right_turn = Quat::Identity();
};

inline HandSensors sensors_of(const SoftBench& bench) {
  const PersonState& user = *bench.run.world().user();
  return HandRig{&user.person->skeleton, right}.sensors(user.pose[joint(right, Limb::hand)],
                                                        bench.hand().shape);
}

/// How far the deepest sensor is under the dented surface.
inline float sunk_m(const SoftBench& bench) {
  float most_m = -1;
  for (const auto& [centre, radius_m] : sensors_of(bench)) {
    const Vec3 offset = centre - bench.middle();
    const float surface_m = (bench.surface_toward(offset.normalized()) - bench.middle()).norm();
    most_m = std::max(most_m, surface_m + radius_m - offset.norm());
  }
  return most_m;
}

/// The furthest that a sensor or the ball's middle moves in a tick, while nothing is asked to.
inline float tremor_m(SoftBench& bench) {
  float most_m = 0;
  for (int tick = 0; tick < 30; ++tick) {
    const HandSensors before = sensors_of(bench);
    const Vec3 middle = bench.middle();
    bench.stay(tick_s);
    const HandSensors after = sensors_of(bench);
    most_m = std::max(most_m, (bench.middle() - middle).norm());
    for (std::size_t i = 0; i < after.size(); ++i) {
      most_m = std::max(most_m, (after[i].centre - before[i].centre).norm());
    }
  }
  return most_m;
}

inline float deepest_m(const SoftBench& bench) {
  float most_m = 0;
  for (const SensorContact& contact : bench.hand().contacts) {
    most_m = std::max(most_m, bench.radius_m - (contact.at.position - bench.middle()).norm());
  }
  return most_m;
}

}  // namespace umwelt::test
