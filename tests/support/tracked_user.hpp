#pragma once
#include <functional>

#include "tests/support/scenario.hpp"

namespace umwelt::test {

/// Where a tracked hand is to have the middle of its hollow.
struct HandGoal {
  Side side;
  Vec3 hollow;
  float curl;
  Quat rotation = about_z(-sign(side) * pi / 2);  ///< Thumb up.

  [[nodiscard]] TrackedHand hand() const {
    return {true, {hollow - rotation * Vec3(0, -0.045f, -0.1f), rotation}, curled_hand(curl)};
  }
};

/// A user whose hands the test moves. They stand at the origin, and all that is asked of them is
/// turned by `turn`.
struct TrackedUser {
  explicit TrackedUser(const std::string& things)
      : run("format: 1\nuser: {}\nthings:\n" + things) {}

  /// A hand that is not yet tracked appears at its goal.
  void move(std::initializer_list<HandGoal> goals, double seconds) {
    const std::array<TrackedHand, 2> from = hands;
    const Tick ticks = ticks_in(seconds);
    for (Tick tick = 1; tick <= ticks; ++tick) {
      const float t = smoothstep(0, static_cast<float>(ticks), static_cast<float>(tick));
      for (const HandGoal& goal : goals) {
        const TrackedHand to = goal.hand();
        const TrackedHand& start = from[goal.side].tracked ? from[goal.side] : to;
        hands[goal.side] = {true, mix(start.wrist, to.wrist, t), mix(start.shape, to.shape, t)};
      }
      step();
    }
  }
  void move(const HandGoal& goal, double seconds) { move({goal}, seconds); }
  /// Comes up to a place from the side with an open hand, and closes it there.
  void take(Side side, const Vec3& at) {
    move({side, at + Vec3(0.08f * sign(side), 0, 0.1f), 0}, 0.2);
    move({side, at, 0}, 0.3);
    move({side, at, 1}, 0.2);
    move({side, at, 1}, 0.2);
  }
  void step() {
    Tracking tracking{true, {{0, 1.6f, 0}, turn}, hands};
    for (TrackedHand& hand : tracking.hands)
      hand.wrist = Transform{Vec3::Zero(), turn} * hand.wrist;
    run.step({tracker ? tracker(tracking) : tracking});
    if (each_tick) each_tick();
  }

  [[nodiscard]] bool holds(Side side) const {
    return run.world().user()->hands[side].held != EntityId::none;
  }
  [[nodiscard]] Vec3 place_of(std::string_view thing) const {
    return turn.conjugate() * run.world().thing(thing)->centre();
  }
  [[nodiscard]] std::ptrdiff_t count(std::string_view kind, std::string_view what) const {
    return std::ranges::count_if(
        run.events(), [&](const Event& event) { return event.kind == kind && event.what == what; });
  }

  Scenario run;
  Quat turn = Quat::Identity();
  std::array<TrackedHand, 2> hands;
  std::function<Tracking(Tracking)> tracker;  ///< What becomes of the tracking on its way.
  std::function<void()> each_tick;
};

}  // namespace umwelt::test
