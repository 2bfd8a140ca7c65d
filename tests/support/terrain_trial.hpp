#pragma once
#include <fmt/format.h>

#include <set>

#include "body/coarse_body.hpp"
#include "core/random.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt::test {

/// Two banks, and between them a winding line of stones of all sizes and heights, with others
/// strewn about that may lead nowhere. By the seed, there is nothing below, or a bed 0.6 or 1.5 m
/// down. `widened_m` is added to the gap in the middle, and leaves out the strewn ones.
inline std::string stone_field(int seed, float widened_m = 0) {
  Random random(seed, "stone field");
  std::string things;
  std::vector<Vec3> stones;
  const auto add_stone = [&](const Vec3& at) {
    const float radius_m = random.uniform(0.15f, 0.26f);
    const std::string shape =
        random.uniform() < 0.5f
            ? fmt::format("cylinder: [{}, 1.6]", radius_m)
            : fmt::format("box: [{0}, 1.6, {0}], yaw: {1}", 1.8f * radius_m, random.uniform(0, 90));
    things += fmt::format("  - {{name: s{}, {}, at: [{}, {}, {}]}}\n", stones.size(), shape, at.x(),
                          random.uniform(-0.07f, 0.07f) - 0.8f, at.z());
    stones.push_back(at);
  };
  const float first_m = random.uniform(0.35f, 0.55f);
  Vec3 at(random.uniform(-1, 1), 0, -first_m);
  const int count = static_cast<int>(random.uniform(7, 12));
  for (int i = 0; i < count; ++i) {
    add_stone(at);
    const float yaw_rad = random.uniform(-0.6f, 0.6f) + 0.2f * at.x();
    at += heading(yaw_rad) * random.uniform(0.55f, 0.85f);
    if (i == count / 2) at.z() -= widened_m;
  }
  const float far_z = stones.back().z() - random.uniform(0.35f, 0.55f);
  for (int i = 0; i < count && widened_m == 0; ++i) {
    at = Vec3{random.uniform(-2.2f, 2.2f), 0, random.uniform(far_z + 0.4f, -0.4f)};
    if (std::ranges::all_of(stones, [&](const Vec3& stone) { return (stone - at).norm() > 0.6f; }))
      add_stone(at);
  }
  if (seed % 3 != 0) {
    things += fmt::format("  - {{name: bed, box: [5, 0.1, {}], at: [0, {}, {}]}}\n", -far_z,
                          seed % 3 == 1 ? -1.55f : -0.65f, far_z / 2);
  }
  const Vec3 start{random.uniform(-1.5f, 1.5f), 0, random.uniform(1, 2.2f)};
  const Vec3 facing = start + heading(random.uniform(-1.5f, 1.5f));
  return fmt::format(R"(seed: {}
floor: false
things:
  - {{name: near, box: [5, 1.6, 3], at: [0, -0.8, 1.5]}}
  - {{name: far, box: [5, 1.6, 3], at: [0, -0.8, {}]}}
{}actors:
  - {{name: ada, at: [{}, 0, {}], facing: [{}, 0, {}], do: [walk_to: [{}, 0, {}]]}}
)",
                     seed, far_z - 1.5f, things, start.x(), start.z(), facing.x(), facing.z(),
                     random.uniform(-1.5f, 1.5f), far_z - 1.8f);
}

struct TerrainTrial {
  bool arrived = false;
  std::string reason;
  std::set<std::string> reasons;  ///< All that she gave on the way.
  double seconds = 0;
  int missteps = 0;  ///< Ticks with a foot at rest, and nothing under its ankle or its ball.
  float lowest_foot_y = 0;
  float deepest_m = 0;  ///< Of any part of her trunk, head or legs in anything.
  Joint deepest_part = Joint::hips;
  float longest_move_m = 0;  ///< Of any joint in one tick.

  [[nodiscard]] bool says(std::string_view words) const {
    return std::ranges::any_of(reasons,
                               [&](const std::string& one) { return one.starts_with(words); });
  }
  /// Without going down among the stones.
  [[nodiscard]] bool crossed() const { return arrived && missteps == 0 && lowest_foot_y > -0.1f; }
};

/// Runs the first actor's task, and a second more.
template <class Watcher>
TerrainTrial try_terrain(Scenario& run, Watcher each_tick) {
  TerrainTrial trial;
  const PersonState& ada = run.world().people[0];
  std::vector<Surface> things;
  for (const auto& [thing, pose] : run.world().things)
    things.push_back({thing->id, thing->shape.get(), pose});
  const std::vector<BodyPart> parts = coarse_body(ada.person->skeleton);
  std::array<int, 2> at_rest{};
  for (Tick after = 0; after < ticks_per_second && run.world().tick < ticks_in(150);
       after += run.ended() ? 1 : 0) {
    const Pose before = ada.pose;
    run.step();
    trial.reasons.emplace(run.simulation().reason(0));
    for (int i = 0; i < joint_count; ++i) {
      trial.longest_move_m = std::max(
          trial.longest_move_m, (ada.pose.joints[i].position - before.joints[i].position).norm());
    }
    for (const Side side : sides) {
      const Vec3& ball = ada.pose[joint(side, Limb::toes)].position;
      const Vec3& ankle = ada.pose[joint(side, Limb::foot)].position;
      at_rest[side] = (ball - before[joint(side, Limb::toes)].position).norm() < 0.0003f
                          ? at_rest[side] + 1
                          : 0;
      const bool held = cast(things, ball, -up(), 0.05f) && cast(things, ankle, -up(), 0.25f);
      trial.missteps += at_rest[side] > 8 && !held ? 1 : 0;
      trial.lowest_foot_y = std::min(trial.lowest_foot_y, ball.y());
    }
    for (const BodyPart& part : parts) {
      if (part.joint > Joint::head &&
          (index_of(part.joint) - trunk_joint_count) % side_joint_count >
              static_cast<int>(Limb::lower_leg))
        continue;
      for (const float t : {0.0f, 0.25f, 0.5f, 0.75f, 1.0f}) {
        const auto sunk = nearest(things,
                                  {ada.pose[part.joint] * mix(part.from, part.to, t),
                                   mix(part.from_radius_m, part.to_radius_m, t)},
                                  -trial.deepest_m);
        if (!sunk) continue;
        trial.deepest_m = -sunk->gap_m;
        trial.deepest_part = part.joint;
      }
    }
    each_tick(trial);
  }
  trial.arrived = run.outcome().state == TaskState::done;
  trial.reason = run.outcome().reason;
  trial.seconds = seconds_at(run.world().tick) - 1;
  return trial;
}

inline TerrainTrial try_terrain(const std::string& scene) {
  Scenario run(scene);
  return try_terrain(run, [](const TerrainTrial&) {});
}

/// A passage 1.6 m wide with something across it at z = 0, from end to end of which she must go.
/// `floor` is false if the things include their own.
inline std::string passage(std::string_view things, std::string_view actor = "", float goal_y = 0,
                           bool floor = true) {
  return fmt::format(R"(floor: {}
things: [{{name: west, box: [0.1, 5, 8], at: [-0.85, 0.5, 0]}}, {{name: east, box: [0.1, 5, 8], at: [0.85, 0.5, 0]}},
  {{name: south, box: [1.8, 5, 0.1], at: [0, 0.5, 4]}}, {{name: north, box: [1.8, 5, 0.1], at: [0, 0.5, -4]}}, {}]
actors: [{{name: ada, at: [0.2, 0, 3], do: [walk_to: [0, {}, -3]], {}}}])",
                     floor ? "[2, 8]" : "false", things, goal_y, actor);
}

inline std::string hurdle(float height_m, std::string_view actor = "") {
  return passage(
      fmt::format("{{name: it, box: [1.6, {}, 0.08], at: [0, {}, 0]}}", height_m, height_m / 2),
      actor);
}
inline std::string beam(float underside_m, std::string_view actor = "") {
  return passage(
      fmt::format("{{name: it, box: [1.6, 0.2, 0.3], at: [0, {}, 0]}}", underside_m + 0.1f), actor);
}
inline std::string ditch(float width_m, std::string_view actor = "") {
  return passage(fmt::format("{{name: a, box: [1.6, 2, 4], at: [0, -1, {0}]}}, {{name: b, box: "
                             "[1.6, 2, 4], at: [0, -1, -{0}]}}",
                             2 + width_m / 2),
                 actor, 0, false);
}
inline std::string block(float height_m, std::string_view actor = "") {
  return passage(
      fmt::format("{{name: it, box: [1.6, {}, 2], at: [0, {}, 0]}}", height_m, height_m / 2),
      actor);
}

}  // namespace umwelt::test
