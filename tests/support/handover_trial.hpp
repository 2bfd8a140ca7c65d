#pragma once
#include "tests/support/fetch_trial.hpp"

namespace umwelt::test {

/// The user picks an object off a counter and offers it. The actor starts 2 to 3.5 m away, facing
/// anywhere, and does not know where the table is. Every place and heading comes from the seed.
inline std::string handover_scene(const std::filesystem::path& objects, std::uint64_t seed) {
  Random random(seed, "handover");
  const ScannedObject& object = one_hand_objects[seed % one_hand_objects.size()];
  const auto any_rad = [&] { return random.uniform(0, 2 * pi); };
  const float counter_rad = any_rad();
  const Vec3 counter = heading(counter_rad) * 0.85f;
  const float actor_m = random.uniform(2, 3.5f);
  const Vec3 actor = heading(counter_rad + radians(random.uniform(50, 310))) * actor_m;
  Vec3 table;
  do {
    const float table_m = random.uniform(2, 4.5f);
    table = heading(any_rad()) * table_m;
  } while ((table - actor).norm() < 1.3f || (table - counter).norm() < 1.5f);
  const Vec3 faced = actor + heading(any_rad());
  const std::array yaws_deg{degrees(any_rad()), degrees(any_rad())};
  return fmt::format(
      R"(format: 1
seed: {}
things:
  - {{name: counter, box: [0.8, 0.9, 0.5], at: [{}, 0.45, {}], yaw: {}}}
  - {{name: table, box: [1.2, 0.74, 0.7], at: [{}, 0.37, {}], yaw: {}}}
  - {{name: object, model: "{}", mass: {}, rests_on: counter, yaw: {}}}
actors:
  - {{name: ada, at: [{}, 0, {}], facing: [{}, 0, {}], do: [receive: {{from: user, to: table}}]}}
user: {{at: [0, 0, 0], facing: [{}, 0, {}], do: [pick_up: object, offer: ada]}}
)",
      seed, counter.x(), counter.z(), degrees(counter_rad), table.x(), table.z(), yaws_deg[0],
      (objects / object.name).string() + ".glb", object.mass_kg, yaws_deg[1], actor.x(), actor.z(),
      faced.x(), faced.z(), counter.x(), counter.z());
}

struct HandoverTrial {
  std::string failure;  ///< Empty if it went from hand to hand and came to rest on the table.
  double seconds = 0;
  float longest_step_m = 0;     ///< Of the object, in one tick.
  float sharpest_change_m = 0;  ///< Between one tick's step and the next.
  float set_down_mps = 0;       ///< Its greatest speed after she let go.
  float tilt_deg = 0;           ///< At rest.
};

/// Judged from the world, not from what the actor says of herself.
inline HandoverTrial try_handover(Scenario& run) {
  HandoverTrial trial;
  const auto object = [&]() -> const ThingState& { return *run.world().thing("object"); };
  Vec3 centre = object().centre();
  Vec3 last_step = Vec3::Zero();
  bool shared = false;
  const auto watch = [&] {
    const Vec3 step = object().centre() - centre;
    trial.longest_step_m = std::max(trial.longest_step_m, step.norm());
    trial.sharpest_change_m = std::max(trial.sharpest_change_m, (step - last_step).norm());
    centre += step;
    last_step = step;
    const auto holds = [&](const PersonState& person) {
      return person.hands[left].held == object().thing->id ||
             person.hands[right].held == object().thing->id;
    };
    shared = shared || std::ranges::all_of(run.world().people, holds);
    if (run.event("ada", "released", "object") != nullptr) {
      trial.set_down_mps = std::max(trial.set_down_mps, step.norm() / tick_s);
    }
    if (centre.y() < 0.5f) trial.failure = "it fell";
  };
  run.run(watch);
  trial.seconds = seconds_at(run.world().tick);
  for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
    run.step();
    watch();
  }
  trial.tilt_deg = degrees(std::acos(std::min((object().pose.rotation * up()).y(), 1.0f)));

  const ThingState& table = *run.world().thing("table");
  const auto top = table.thing->shape->cast(table.pose.inverse() * centre, -up(), 0.15f);
  if (run.outcome().state != TaskState::done) {
    trial.failure = run.outcome().reason.empty() ? "timed out" : run.outcome().reason;
  } else if (!shared) {
    trial.failure = "it never passed from hand to hand";
  } else if (!top || last_step.norm() > 1e-4f) {
    trial.failure = "it is not at rest on the table";
  }
  return trial;
}

}  // namespace umwelt::test
