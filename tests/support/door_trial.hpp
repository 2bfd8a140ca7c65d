#pragma once
#include <fmt/format.h>

#include "core/random.hpp"
#include "tests/support/scenario.hpp"
#include "world/mounting.hpp"

namespace umwelt::test {

/// What a door does for someone who comes to it. The `laden` pull a sprung one, with a mug in hand.
enum class DoorKind : std::uint8_t {
  push,
  pull,
  bare,
  sprung_push,
  sprung_pull,
  sliding,
  locked,
  laden
};

/// A wall across the whole floor, with one door in it. Its place, width, hinge and weight, the
/// wall's thickness and bearing, and the actor's height and way are all drawn by lot.
inline std::string door_scene(DoorKind kind, std::uint64_t seed) {
  Random random(seed, "door");
  const auto draw = [&](float low, float high) { return random.uniform(low, high); };
  const float yaw_deg = draw(-180, 180);
  const auto place = [&](float x, float y, float z) {
    const Vec3 point = about_y(radians(yaw_deg)) * Vec3(x, y, z);
    return fmt::format("[{:.4f}, {:.4f}, {:.4f}]", point.x(), point.y(), point.z());
  };
  const float width_m = draw(0.82f, 1.05f);
  const float middle_m = draw(-1, 1);
  const float wall_m = kind == DoorKind::sliding ? 0.1f : draw(0.08f, 0.25f);
  const bool flipped = seed % 2 == 1;  // The hinge is then on her right.
  std::string things;
  for (const float side : {-1.0f, 1.0f}) {
    things += fmt::format("  - {{name: wall{}, box: [7, 2.4, {}], at: {}, yaw: {}}}\n", side,
                          wall_m, place(middle_m + side * (3.51f + width_m / 2), 1.2f, 0), yaw_deg);
  }
  const bool pushes = kind == DoorKind::push || kind == DoorKind::sprung_push;
  const bool sprung =
      kind == DoorKind::sprung_push || kind == DoorKind::sprung_pull || kind == DoorKind::laden;
  const float swing_deg = draw(90, 120) * (pushes != flipped ? 1.0f : -1.0f);
  std::string door =
      fmt::format("prop: door, scale: [{}, 1, 1], at: {}, ", width_m / 0.9f, place(middle_m, 0, 0));
  if (kind == DoorKind::bare) {
    door =
        fmt::format("box: [{}, 2, 0.04], at: {}, hinge: left", width_m, place(middle_m, 1.01f, 0));
  } else if (kind == DoorKind::sliding) {
    door += fmt::format("slider: {{range: {}}}", 0.15f - width_m);
  } else {
    door += fmt::format("hinge: {{range: {}{}}}", kind == DoorKind::locked ? 0 : swing_deg,
                        sprung ? ", spring: 4" : "");
  }
  const std::array luck{draw(8, 35),       draw(-2, 2), draw(1.5f, 3),
                        draw(1.55f, 1.9f), draw(-2, 2), draw(1.2f, 3)};
  if (kind == DoorKind::laden) {
    things += fmt::format(
        "  - {{name: stand, box: [0.3, 0.9, 0.3], at: {}}}\n"
        "  - {{name: mug, prop: mug, mass: 0.25, rests_on: stand}}\n",
        place(luck[1] + 0.7f, 0.45f, luck[2] + 0.3f));
  }
  return fmt::format(R"(seed: {}
floor: [8, 8]
things:
{}  - {{name: door, {}, mass: {}, yaw: {}}}
actors:
  - {{name: ada, at: {}, facing: [0, 0, 0], height: {}, do: [{}walk_to: {}]}}
)",
                     seed, things, door, luck[0], yaw_deg + (flipped ? 180.0f : 0.0f),
                     place(luck[1], 0, luck[2]), luck[3],
                     kind == DoorKind::laden ? "fetch: mug, " : "", place(luck[4], 0, -luck[5]));
}

/// Two who come to a door from opposite sides at about the same time.
inline std::string meeting_scene(std::uint64_t seed) {
  Random random(seed, "meeting");
  const std::array luck{random.uniform(-1, 1), random.uniform(1.8f, 2.6f), random.uniform(-1, 1),
                        random.uniform(1.8f, 2.6f)};
  return fmt::format(R"(seed: {}
floor: [8, 8]
things:
  - {{name: west, box: [3.6, 2.4, 0.12], at: [-2.26, 1.2, 0]}}
  - {{name: east, box: [3.6, 2.4, 0.12], at: [2.26, 1.2, 0]}}
  - {{name: door, prop: door, hinge: {}}}
actors:
  - {{name: ada, at: [{}, {}], facing: [0, 0, 0], do: [walk_to: [-1, 0, -3]]}}
  - {{name: bo, at: [{}, -{}], facing: [0, 0, 0], do: [walk_to: [-1, 0, 3]]}}
)",
                     seed, seed % 2 == 0 ? "left" : "{range: 100, spring: 4}", luck[0], luck[1],
                     luck[2], luck[3]);
}

struct DoorTrial {
  bool arrived = false;
  std::string reason;
  double seconds = 0;
  bool by_hand = false;  ///< A hand was on the door before it had opened far.
  float deepest_m = 0;   ///< Of her hips or chest, taken as balls of 10 cm, in the door.
};

inline DoorTrial try_door(const std::string& scene) {
  Scenario run(scene);
  DoorTrial trial;
  run.run([&] {
    const ThingState& door = *run.world().thing("door");
    const PersonState& ada = run.world().people.front();
    const std::array surface{Surface{door.thing->id, door.thing->shape.get(), door.pose}};
    for (const Joint part : {Joint::hips, Joint::chest}) {
      if (const auto sunk = nearest(surface, {ada.pose[part].position, 0.1f}, 0))
        trial.deepest_m = std::max(trial.deepest_m, -sunk->gap_m);
    }
    if (std::abs(door.thing->mounting->travel_at(door.pose)) > 0.1f) return;
    for (const HandState& hand : ada.hands) {
      for (const SensorContact& contact : hand.contacts)
        trial.by_hand = trial.by_hand || contact.at.id == door.thing->id;
    }
  });
  trial.arrived = std::ranges::all_of(run.simulation().outcomes(), [](const TaskOutcome& one) {
    return one.state == TaskState::done;
  });
  trial.arrived = trial.arrived && run.event("ada", "dropped", "mug") == nullptr;
  trial.reason = run.outcome().reason;
  trial.seconds = seconds_at(run.world().tick);
  return trial;
}

}  // namespace umwelt::test
