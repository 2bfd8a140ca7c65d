#pragma once
#include <fmt/format.h>

#include <map>

#include "body/posture_names.hpp"
#include "core/random.hpp"
#include "perception/gestures/attitude.hpp"
#include "perception/memory/belief.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt::test {

/// What the first actor makes of someone now, from the last half second.
inline Attitude attitude_seen(const Scenario& run, std::string_view name) {
  const Belief& belief = run.simulation().belief(0);
  const Track* track = belief.find(name);
  const auto attitude =
      track != nullptr ? attitude_of(*track, belief.now() - ticks_in(0.5)) : std::nullopt;
  return attitude.value_or(Attitude{});
}

struct Showing {
  std::string_view posture;
  std::uint64_t seed = 0;
  bool by_user = false;
  bool seated = false;
  std::string avatar;  ///< A file, or empty.
};

/// The posture that a watcher reads, from 1 to 4 m away and up to 60 degrees to the side.
inline std::string_view read_back(const Showing& showing) {
  Random random(showing.seed, showing.posture);
  const float turn_rad = radians(random.uniform(-60, 60));
  const Vec3 watcher = heading(turn_rad) * random.uniform(showing.seated ? 1.5f : 1, 4);
  const float height_m = random.uniform(1.5f, 1.95f);
  const std::string task =
      fmt::format("do: [pose: {{posture: {}, seconds: 20, at: [0, 1.5, -5]{}}}]", showing.posture,
                  showing.seated ? ", on: seat" : "");
  const std::string body = showing.avatar.empty() ? fmt::format("look: {}", showing.seed + 1)
                                                  : fmt::format("avatar: \"{}\"", showing.avatar);
  const std::string shower =
      showing.by_user
          ? fmt::format(
                "user: {{at: [0, 0], facing: [0, -5], height: {}, tracking: {{noise: 0.011, delay: "
                "0.045}}, {}}}",
                height_m, task)
          : fmt::format(
                "  - {{name: ben, at: [0, 0], facing: [0, -5], height: {}, {}, knows: all, {}}}",
                height_m, body, task);
  const char* name = showing.by_user ? "user" : "ben";
  Scenario run(
      fmt::format("things: [{}]\nactors:\n  - {{name: ada, at: [{}, {}], facing: [0, 0], do: "
                  "[watch: {{at: {}, seconds: 30}}]}}\n{}",
                  showing.seated ? "{name: seat, box: [0.5, 0.45, 0.45], at: [0, 0.225, 0.6]}" : "",
                  watcher.x(), watcher.z(), name, shower));
  run.run_for(showing.seated ? 11 : 2.8);
  return attitude_seen(run, name).posture;
}

struct FalseReadings {
  int ticks = 0;  ///< In which she saw him.
  std::map<std::string_view, int> wrong;

  void watch(Scenario& run, std::string_view name, double seconds) {
    for (Tick left = ticks_in(seconds); left > 0; --left) {
      run.step();
      const Track* track = run.simulation().belief(0).find(name);
      const auto attitude =
          track != nullptr ? attitude_of(*track, run.world().tick - ticks_in(0.5)) : std::nullopt;
      if (!attitude) continue;
      ++ticks;
      if (!attitude->posture.empty()) ++wrong[attitude->posture];
    }
  }
  [[nodiscard]] float share() const {
    int all = 0;
    for (const auto& [posture, count] : wrong) all += count;
    return static_cast<float>(all) / static_cast<float>(ticks);
  }
};

/// Watches someone walk, fetch a cup and a box, wait, look about and sit, and take no posture.
inline void watch_chores(std::uint64_t seed, bool by_user, FalseReadings& readings) {
  Random random(seed, "chores");
  const Vec3 watcher = heading(random.uniform(-pi, pi)) * 3.2f;
  const std::string chores = fmt::format(
      "at: [0, 0], facing: [0, -2], height: {}, do: [fetch: {{what: cup, to: shelf}}, wait: 2, "
      "fetch: {{what: box, to: table}}, walk_to: [1, 0, 1], watch: [1, 0, 0], sit: {{on: seat, "
      "seconds: 4}}]",
      random.uniform(1.5f, 1.95f));
  const char* name = by_user ? "user" : "ben";
  Scenario run(fmt::format(
      R"(
things:
  - {{name: table, box: [0.9, 0.74, 0.5], at: [0, 0.37, -1.6]}}
  - {{name: shelf, box: [0.5, 0.9, 1], at: [1.9, 0.45, 0]}}
  - {{name: seat, box: [0.5, 0.45, 0.45], at: [-1.2, 0.225, 1]}}
  - {{name: cup, cylinder: [0.03, 0.1], mass: 0.15, rests_on: table, at: [0.2, -1.45]}}
  - {{name: box, box: [0.2, 0.2, 0.22], mass: 0.5, rests_on: shelf, at: [1.8, 0.35]}}
actors:
  - {{name: ada, at: [{}, {}], facing: [0, 0], do: [watch: {{at: {}, seconds: 60}}]}}
{})",
      watcher.x(), watcher.z(), name,
      by_user ? fmt::format("user: {{{}, tracking: {{noise: 0.011, delay: 0.045}}}}", chores)
              : fmt::format("  - {{name: ben, knows: all, {}}}", chores)));
  readings.watch(run, name, 45);
}

}  // namespace umwelt::test
