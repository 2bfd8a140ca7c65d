#pragma once
#include <fmt/format.h>

#include "core/random.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt::test {

/// Two rooms joined by a doorway 0.9 m wide. Half of the actors start in each, knowing nothing, and
/// make for places of their own in the other.
inline std::string doorway_scene(int actors, std::uint64_t seed) {
  Random random(seed, "doorway");
  std::string list;
  for (int i = 0; i < actors; ++i) {
    const float side = i % 2 == 0 ? 1 : -1;
    const int file = i / 2;
    const float x = 1.2f * (static_cast<float>(file) - static_cast<float>(actors - 2) / 4);
    const std::array<float, 5> luck{random.uniform(-0.25f, 0.25f), random.uniform(2, 3.2f),
                                    random.uniform(-0.2f, 0.2f), random.uniform(3.4f, 4.2f),
                                    random.uniform(1.1f, 1.45f)};
    list += fmt::format(
        "  - {{name: a{}, at: [{}, 0, {}], facing: [0, 0, 0], walk_speed: {}, do: [walk_to: [{}, "
        "0, {}]]}}\n",
        i, x + luck[0], side * luck[1], luck[4], x + luck[2], -side * luck[3]);
  }
  return fmt::format(R"(seed: {}
floor: [7, 10]
things:
  - {{name: west, box: [3.05, 2.4, 0.12], at: [-1.975, 1.2, 0]}}
  - {{name: east, box: [3.05, 2.4, 0.12], at: [1.975, 1.2, 0]}}
actors:
{})",
                     seed, list);
}

struct DoorwayTrial {
  bool all_arrived = true;
  double seconds = 0;
  float nearest_m = 9;       ///< Between two people's middles.
  float nearest_wall_m = 1;  ///< To anyone's middle.
};

inline DoorwayTrial try_doorway(int actors, std::uint64_t seed) {
  Scenario run(doorway_scene(actors, seed));
  DoorwayTrial trial;
  run.run([&] {
    for (const PersonState& one : run.world().people) {
      const Vec3& at = one.ground.position;
      trial.nearest_wall_m =
          std::min(trial.nearest_wall_m,
                   Vec2(0.45f - std::abs(at.x()), std::abs(at.z()) - 0.06f).cwiseMax(0).norm());
      for (const PersonState& other : run.world().people) {
        if (&other != &one)
          trial.nearest_m = std::min(trial.nearest_m, (other.ground.position - at).norm());
      }
    }
  });
  for (const TaskOutcome& outcome : run.simulation().outcomes())
    trial.all_arrived = trial.all_arrived && outcome.state == TaskState::done;
  trial.seconds = seconds_at(run.world().tick);
  return trial;
}

}  // namespace umwelt::test
