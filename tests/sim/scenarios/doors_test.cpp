#include "perception/memory/belief.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/door_trial.hpp"

namespace umwelt {
namespace {

using namespace test;

/// A wall along x with a gap of 0.92 m at the origin, and then these lines.
std::string walled(std::string_view rest) {
  return fmt::format(R"(floor: [8, 8]
things:
  - {{name: west, box: [3.6, 2.4, 0.12], at: [-2.26, 1.2, 0]}}
  - {{name: east, box: [3.6, 2.4, 0.12], at: [2.26, 1.2, 0]}}
{})",
                     rest);
}

int count(const Scenario& run, std::string_view kind, std::string_view what) {
  return static_cast<int>(std::ranges::count_if(
      run.events(), [&](const Event& event) { return event.kind == kind && event.what == what; }));
}

TEST_CASE("She opens a door that she has never seen, by hand, and never enters it") {
  const DoorKind kind =
      GENERATE(DoorKind::push, DoorKind::sprung_pull, DoorKind::bare, DoorKind::sliding);
  const std::uint64_t seed = GENERATE(0U, 1U);
  CAPTURE(kind, seed);
  const DoorTrial trial = try_door(door_scene(kind, seed));
  CAPTURE(trial.reason);
  CHECK(trial.arrived);
  CHECK(trial.by_hand);
  CHECK(trial.deepest_m < 0.005f);
}

TEST_CASE("Two who meet at a shut door both get through") {
  CHECK(try_door(meeting_scene(GENERATE(0U, 1U))).arrived);
}

TEST_CASE("Until she touches it, a locked door is the same to her as any other") {
  const auto scene = [](int range) {
    return walled(
        fmt::format("  - {{name: door, prop: door, hinge: {{range: {}}}}}\n"
                    "actors: [{{name: ada, at: [1, 0, 2], do: [walk_to: [0, 0, -2]]}}]",
                    range));
  };
  Scenario unlocked(scene(100));
  Scenario locked(scene(0));
  const auto has_touched = [](const Scenario& run) {
    return run.event("ada", "touched", "door") != nullptr;
  };
  while (!has_touched(locked) && !has_touched(unlocked)) {
    for (const Joint part : {Joint::hips, Joint::head, joint(left, Limb::hand)}) {
      REQUIRE(locked.world().people[0].pose[part].position ==
              unlocked.world().people[0].pose[part].position);
    }
    REQUIRE(locked.world().tick < ticks_in(10));
    locked.step();
    unlocked.step();
  }
  locked.run();
  CHECK(locked.outcome().state == TaskState::failed);
  CHECK(locked.outcome().reason.ends_with("door is locked"));
  CHECK(locked.world().people[0].ground.position.z() > 0.14f);
}

TEST_CASE("In the scene doors she tries the locked door once, and does all that she is told") {
  Scenario run(load_scene("doors"));
  run.run();
  for (const TaskOutcome& outcome : run.simulation().outcomes()) {
    CAPTURE(outcome.task, outcome.reason);
    CHECK(outcome.state == TaskState::done);
  }
  const Event* tried = run.event("ada", "touched", "locked_door");
  REQUIRE(tried != nullptr);
  for (const Event& event : run.events()) {
    if (event.kind == "touched" && event.what == "locked_door")
      CHECK(event.tick < tried->tick + ticks_in(10));
  }
  CHECK(count(run, "pressed", "button") == 1);
}

TEST_CASE("A shut door hides what is behind it, until she goes to look") {
  Scenario run(walled(R"(  - {name: door, box: [0.92, 2.4, 0.04], at: [0, 1.2, 0], hinge: left}
  - {name: ball, sphere: 0.1, mass: 1, at: [0, 0.1, -2]}
actors: [{name: ada, at: [0, 0, 2], do: [find: ball]}])"));
  run.run();
  REQUIRE(run.outcome().state == TaskState::done);
  REQUIRE(run.event("ada", "touched", "door") != nullptr);
  CHECK(run.event("ada", "touched", "door")->tick < run.event("ada", "saw", "ball")->tick);
}

TEST_CASE("She pulls a bare door by its edge if it is ajar, and says so if she cannot") {
  const auto outcome = [](int open_deg) {
    Scenario run(
        walled(fmt::format("  - {{name: door, box: [0.9, 2, 0.04], at: [0, 1.01, 0], hinge: "
                           "{{range: -100, open: {}}}}}\n"
                           "actors: [{{name: ada, at: [0, 0, 1.5], do: [open: door]}}]",
                           open_deg)));
    run.run();
    const ThingState& door = *run.world().thing("door");
    return std::pair(run.outcome().reason, degrees(door.thing->mounting->travel_at(door.pose)));
  };
  CHECK(outcome(-20).second < -65);
  CHECK(outcome(0).first == "door gives her no hold to pull it by");
}

TEST_CASE("She shuts a door, whichever way it stands open") {
  const int open_deg = GENERATE(-95, 100);
  Scenario run(
      walled(fmt::format("  - {{name: door, prop: door, hinge: {{range: {0}, open: {0}}}}}\n"
                         "actors: [{{name: ada, at: [1, 0, 2.5], do: [close: door, wait: 1]}}]",
                         open_deg)));
  run.run();
  CAPTURE(open_deg, run.outcome().reason);
  CHECK(run.outcome().state == TaskState::done);
  const ThingState& door = *run.world().thing("door");
  CHECK(std::abs(door.thing->mounting->travel_at(door.pose)) < radians(2));
}

TEST_CASE("She lets a mover go by, and it leaves no trail in her memory") {
  Scenario run(R"(things:
  - {name: cart, box: [0.8, 1, 0.6], at: [-2.4, 0.51, 0], mover: {to: [3, 0.51, 0], seconds: 5}}
actors: [{name: ada, at: [0, 0, 2.4], do: [walk_to: [0, 0, -2]]}])");
  float nearest_m = 9;
  run.run([&] {
    const ThingState& cart = *run.world().thing("cart");
    nearest_m = std::min(nearest_m, cart.thing->shape->bounds().exteriorDistance(
                                        cart.pose.inverse() *
                                        Vec3(run.world().people[0].ground.position + up() / 2)));
  });
  CHECK(run.outcome().state == TaskState::done);
  CHECK(nearest_m > 0.25f);
  const Octree& space = run.simulation().belief(0).space();
  for (const Octree::Cube& cube : space.occupied_cubes())
    REQUIRE(space.box_of(cube).center().y() < 0.1f);
}

TEST_CASE("An actor and the stand-in each press a button, and each press fires its entries") {
  Scenario run(
      walled(R"(  - {name: high, box: [0.03, 0.03, 0.012], at: [1.5, 1.4, 0.066], button: true}
  - {name: table, prop: table, at: [-2, 0, 2]}
  - {name: flat, cylinder: [0.02, 0.02], rests_on: table, at: [-2, 2.2], button: true}
  - {name: lamp, sphere: 0.1, at: [3, 2, 3]}
actors: [{name: ada, at: [1, 0, 1.5], do: [press: high, press: high, wait: 2]}]
user: {at: [-2, 0, 3.3], do: [press: flat]}
timeline:
  - {on: high, delay: 0.5, sound: bell, at: [1, 2, 2]}
  - {on: high, remove: lamp}
)"));
  run.run();
  CHECK(count(run, "pressed", "high") == 2);
  CHECK(count(run, "heard", "bell") == 2);
  CHECK(run.world().thing("lamp") == nullptr);
  CHECK(run.event("user", "pressed", "flat") != nullptr);
  const Event* pressed = run.event("ada", "pressed", "high");
  REQUIRE(pressed != nullptr);
  CHECK(std::abs(seconds_at(run.event("ada", "heard", "bell")->tick - pressed->tick) - 0.5) < 0.03);
  CHECK(std::get<std::string>(run.event("ada", "touched", "high")->details.at(0).second) ==
        "rightIndexDistal");
}

}  // namespace
}  // namespace umwelt
