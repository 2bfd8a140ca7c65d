#include "tests/support/catch.hpp"
#include "tests/support/handover_trial.hpp"
#include "tests/support/test_data.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

const std::string two_tables = R"(format: 1
things:
  - {name: counter, box: [0.5, 0.9, 0.8], at: [0.8, 0.45, 0]}
  - {name: table, box: [1.2, 0.74, 0.7], at: [-2, 0.37, -2]}
  - {name: object, cylinder: [0.033, 0.13], mass: 0.3, rests_on: counter}
actors:
  - {name: ada, at: [0, 0, -2.5], facing: [0, 0, 0], do: [receive: {from: user, to: table, seconds: 12}]}
)";

}  // namespace

TEST_CASE("Scanned objects pass from hand to hand and onto the table, and never jump") {
  const auto objects = data_file("places/objects");
  if (!objects) return;
  const std::uint64_t seed = GENERATE(range(0U, 12U));
  Scenario run(handover_scene(*objects, seed));
  const HandoverTrial trial = try_handover(run);
  CAPTURE(seed);
  CHECK(trial.failure.empty());
  CHECK(trial.longest_step_m < 0.03f);
  CHECK(trial.sharpest_change_m < 0.01f);
}

TEST_CASE("A handover happens in order: see, touch, hold, be let go, set down") {
  Scenario run(two_tables + "user: {do: [pick_up: object, offer: ada]}");
  const HandoverTrial trial = try_handover(run);
  REQUIRE(trial.failure.empty());
  CHECK(trial.tilt_deg < 1);
  Tick last = 0;
  for (const auto& [who, what] : {std::pair("ada", "saw"),
                                  {"ada", "touched"},
                                  {"ada", "grasped"},
                                  {"user", "released"},
                                  {"ada", "released"}}) {
    const Event* event = run.event(who, what, "object");
    REQUIRE(event != nullptr);
    CHECK(event->tick >= last);
    last = event->tick;
  }
  const Event& grasp = *run.event("ada", "grasped", "object");
  CHECK(std::get<std::vector<std::string>>(grasp.details.at(1).second).size() >= 2);
}

TEST_CASE("What is only carried is not taken") {
  Scenario run(two_tables + "user: {do: [pick_up: object, watch: {at: ada, seconds: 30}]}");
  run.run();
  CHECK(run.event("user", "grasped", "object") != nullptr);
  CHECK(run.event("ada", "touched", "object") == nullptr);
  CHECK(run.outcome().reason == "user offered nothing");
}

TEST_CASE("She brings a thing to the user, and lets go when it is taken") {
  Scenario run(parse_scene(two_tables + "user: {at: [-1, 0, 1], do: [receive: ada]}", ".",
                           {{"actors.ada.do=[fetch: {what: object, to: user}]"}}));
  run.run();
  CHECK(run.outcome().reason == "gave object to user");
  CHECK(run.world().user()->hands[right].held == run.world().thing("object")->thing->id);
  CHECK(run.world().thing("object")->centre().y() > 0.8f);
}

TEST_CASE("The shipped scenes do what they say") {
  for (const ShippedScene& shipped : shipped_scenes()) {
    Scenario run(load_scene(shipped.name));
    // Those who choose for themselves never end, and have tests of their own.
    if (std::ranges::count(run.simulation().outcomes(), "choose", &TaskOutcome::task) > 0) continue;
    run.run();
    for (const TaskOutcome& outcome : run.simulation().outcomes()) {
      CAPTURE(shipped.name, outcome.reason);
      CHECK(outcome.state == TaskState::done);
    }
  }
}
