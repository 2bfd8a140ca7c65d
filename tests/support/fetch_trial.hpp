#pragma once
#include <fmt/format.h>

#include <filesystem>

#include "core/random.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt::test {

struct ScannedObject {
  const char* name;
  float mass_kg;
  const char* grip;  ///< That its size calls for.
};

/// Twelve objects of the YCB set, with the set's masses. One hand holds the first six.
constexpr std::array<ScannedObject, 12> scanned_objects{{{"mug", 0.118f, "one_hand"},
                                                         {"tomato_soup_can", 0.349f, "one_hand"},
                                                         {"banana", 0.066f, "one_hand"},
                                                         {"power_drill", 0.895f, "one_hand"},
                                                         {"tennis_ball", 0.058f, "one_hand"},
                                                         {"mustard_bottle", 0.603f, "one_hand"},
                                                         {"dice", 0.0052f, "pinch"},
                                                         {"large_marker", 0.0158f, "pinch"},
                                                         {"strawberry", 0.018f, "pinch"},
                                                         {"cracker_box", 0.411f, "two_hands"},
                                                         {"pitcher_base", 0.178f, "two_hands"},
                                                         {"plate", 0.279f, "two_hands"}}};

constexpr std::span one_hand_objects = std::span(scanned_objects).first<6>();

/// The floor, a table and a high shelf.
constexpr std::array<float, 3> fetch_heights_m{0, 0.74f, 1.4f};

/// The seed counts through the objects, and then through the heights. She starts 1.5 to 2.5 m off,
/// knowing nothing, and is to bring the object to a table. Every heading comes from the seed.
inline std::string fetch_scene(const std::filesystem::path& objects, std::uint64_t seed,
                               const std::filesystem::path& avatar = {}) {
  Random random(seed, "fetch");
  const ScannedObject& object = scanned_objects[seed % scanned_objects.size()];
  const float height_m = fetch_heights_m[seed / scanned_objects.size() % fetch_heights_m.size()];
  const float actor_rad = random.uniform(0, 2 * pi);
  const Vec3 actor = heading(actor_rad) * random.uniform(1.5f, 2.5f);
  const Vec3 table = heading(actor_rad + radians(random.uniform(60, 300))) * 2.2f;
  const std::array yaws_deg{random.uniform(0, 360), random.uniform(0, 360), random.uniform(0, 360)};
  const std::string stand =
      fmt::format("  - {{name: stand, box: [0.8, {}, 0.4], at: [0, {}, 0], yaw: {}}}\n", height_m,
                  height_m / 2, yaws_deg[0]);
  return fmt::format(
      R"(format: 1
seed: {}
things:
  - {{name: table, box: [1.2, 0.74, 0.7], at: [{}, 0.37, {}], yaw: {}}}
{}  - {{name: object, model: "{}", mass: {}, rests_on: {}, yaw: {}}}
actors:
  - {{name: ada, {}at: [{}, 0, {}], facing: [0, 0, 0], do: [fetch: {{what: object, to: table}}]}}
)",
      seed, table.x(), table.z(), yaws_deg[1], height_m > 0 ? stand : "",
      (objects / object.name).string() + ".glb", object.mass_kg, height_m > 0 ? "stand" : "floor",
      yaws_deg[2], avatar.empty() ? "" : fmt::format("avatar: \"{}\", ", avatar.string()),
      actor.x(), actor.z());
}

inline HandSensors sensors_of(const PersonState& state, Side side) {
  return HandRig{&state.person->skeleton, side}.sensors(state.pose[joint(side, Limb::hand)],
                                                        state.hands[side].shape);
}

struct FetchTrial {
  std::string failure;  ///< Empty if it came to rest on the table and was never dropped.
  std::string grip;     ///< The first.
  int grasps = 0;
  double seconds = 0;
  float moved_untouched_m = 0;  ///< From half a second on, once it has settled.
  float deepest_m = 0;          ///< Of any sensor into its mesh.
  float most_tilt_deg = 0;      ///< While she held it.
  float set_down_mps = 0;       ///< Its greatest speed after she let go.
};

/// Judged from the world, not from what the actor says of herself.
inline FetchTrial try_fetch(Scenario& run) {
  FetchTrial trial;
  const auto object = [&]() -> const ThingState& { return *run.world().thing("object"); };
  run.run_for(0.5);
  const Vec3 start = object().centre();
  Vec3 centre = start;
  float speed_mps = 0;
  bool touched = false;
  const auto watch = [&] {
    const PersonState& ada = run.world().people.front();
    const Surface mesh{object().thing->id, object().thing->shape.get(), object().pose};
    speed_mps = (object().centre() - centre).norm() / tick_s;
    centre = object().centre();
    bool held = false;
    for (const Side side : sides) {
      held = held || ada.hands[side].held == mesh.id;
      for (const Sphere& sensor : sensors_of(ada, side)) {
        const auto near = nearest({&mesh, 1}, sensor, touch_gap_m);
        touched = touched || near;
        if (near) trial.deepest_m = std::max(trial.deepest_m, -near->gap_m);
      }
    }
    if (!touched)
      trial.moved_untouched_m = std::max(trial.moved_untouched_m, (centre - start).norm());
    const float tilt_deg = degrees(std::acos(std::min((object().pose.rotation * up()).y(), 1.0f)));
    if (held) trial.most_tilt_deg = std::max(trial.most_tilt_deg, tilt_deg);
    if (!held && touched) trial.set_down_mps = std::max(trial.set_down_mps, speed_mps);
  };
  run.run(watch);
  trial.seconds = seconds_at(run.world().tick);
  for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
    run.step();
    watch();
  }
  for (const Event& event : run.events()) {
    if (event.kind == "grasped" && trial.grasps++ == 0)
      trial.grip = std::get<std::string>(event.details.front().second);
  }

  const ThingState& table = *run.world().thing("table");
  const auto top = table.thing->shape->cast(table.pose.inverse() * centre, -up(), 0.15f);
  if (run.outcome().state != TaskState::done) {
    trial.failure = run.outcome().reason.empty() ? "timed out" : run.outcome().reason;
  } else if (!top || speed_mps > 0.01f) {
    trial.failure = "it is not at rest on the table";
  } else if (trial.set_down_mps > 1) {
    trial.failure = "it fell on the way";
  }
  return trial;
}

}  // namespace umwelt::test
