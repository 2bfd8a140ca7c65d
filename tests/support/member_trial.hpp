#pragma once
#include <fmt/format.h>

#include <numeric>

#include "perception/vision/members_in_view.hpp"
#include "tests/support/scenario.hpp"
#include "world/crowd_view.hpp"

namespace umwelt::test {

/// How everyone of the crowds is drawn, by name, whether or not an actor plays them.
inline std::map<std::string, Pose> members_of(const Snapshot& world) {
  std::map<std::string, Pose> poses;
  for (std::size_t i = 0; i < world.crowd->size(); ++i) {
    if ((*world.crowd)[i].present())
      poses[world.crowd->name_of(i)] = pose_of_member(*world.crowd, i);
  }
  for (const PersonState& state : world.people) {
    if (is_member(state.person->id)) poses[state.person->name] = state.pose;
  }
  return poses;
}

inline std::size_t count_in_full(const Snapshot& world) {
  return std::ranges::count_if(
      world.people, [](const PersonState& state) { return is_member(state.person->id); });
}

inline std::string street(std::uint64_t seed, std::string_view rest) {
  return fmt::format(R"(seed: {}
floor: [30, 10]
crowds:
  - {{name: east, count: 14, area: [[-13, -2], [-3, 1]], goal: [[8, -2], [10, 2]]}}
{})",
                     seed, rest);
}

constexpr std::string_view giver = R"(
things:
  - {name: counter, box: [0.5, 0.9, 0.5], at: [0.2, 0.45, 2.2]}
  - {name: mug, prop: mug, mass: 0.2, rests_on: counter}
user: {at: [0, 0, 1.6], facing: [-4, 0, 0], do: [pick_up: mug, offer: anyone]})";

struct Treading {
  float share_down;     ///< Of the time, that the ball of a foot is on the ground.
  float slip_mps;       ///< Its mean speed then.
  float slip_95_m;      ///< In a tick.
  float lowest_hips_m;  ///< At a scale of 1.
  float fastest_ankle_mps;
};

/// Two crowds start, and go through each other.
inline Treading try_treading(float speed_mps) {
  Scenario run(fmt::format(R"(floor: [20, 10]
crowds:
  - {{name: east, count: 15, area: [[-5, -2], [-1, 2]], goal: [[8, -4], [9, 4]], walk_speed: {0}}}
  - {{name: west, count: 15, area: [[1, -2], [5, 2]], goal: [[-9, -4], [-8, 4]], walk_speed: {0}}}
)",
                           speed_mps));
  std::vector<float> slips_m;
  float lowest_hips_m = 9;
  float fastest_ankle_mps = 0;
  int on_the_ground = 0;
  int all = 0;
  for (std::map<std::string, Pose> before; run.world().tick < ticks_in(6); run.step()) {
    const std::map<std::string, Pose> now = members_of(run.world());
    for (const auto& [name, pose] : now) {
      if (!before.contains(name)) continue;
      const float scale =
          (pose[joint(left, Limb::foot)].position - pose[joint(left, Limb::lower_leg)].position)
              .norm() /
          0.401f;
      lowest_hips_m = std::min(lowest_hips_m, pose[Joint::hips].position.y() / scale);
      for (const Side side : sides) {
        const Vec3& ball = pose[joint(side, Limb::toes)].position;
        const Vec3& was = before[name][joint(side, Limb::toes)].position;
        const Joint ankle = joint(side, Limb::foot);
        fastest_ankle_mps =
            std::max(fastest_ankle_mps,
                     (pose[ankle].position - before[name][ankle].position).norm() / tick_s);
        ++all;
        // Judged by the picture alone: the ball of the foot is within 2 mm of where it rests.
        if (std::max(ball.y(), was.y()) > 0.025f * scale + 0.002f) continue;
        ++on_the_ground;
        slips_m.push_back(horizontal(ball - was).norm());
      }
    }
    before = now;
  }
  std::ranges::sort(slips_m);
  const float mean_mps = std::reduce(slips_m.begin(), slips_m.end()) / seconds_in(on_the_ground);
  return {static_cast<float>(on_the_ground) / static_cast<float>(all), mean_mps,
          slips_m[slips_m.size() * 95 / 100], lowest_hips_m, fastest_ankle_mps};
}

}  // namespace umwelt::test
