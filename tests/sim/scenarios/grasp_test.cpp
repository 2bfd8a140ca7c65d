#include "tests/support/catch.hpp"
#include "tests/support/fetch_trial.hpp"
#include "tests/support/test_data.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

/// She is to bring `object`, which the lines put somewhere near the origin, to a table.
std::string fetching(const std::string& things, const std::string& to = "table") {
  return fmt::format(R"(format: 1
things:
  - {{name: table, box: [1.2, 0.74, 0.7], at: [2, 0.37, 1]}}
{}
actors:
  - {{name: ada, at: [0, 0, 1.5], facing: [0, 0, 0], do: [fetch: {{what: object, to: {}}}]}}
)",
                     things, to);
}

const std::string stand = "  - {name: stand, box: [0.8, 0.74, 0.4], at: [0, 0.37, 0]}\n";

std::vector<std::string> grips_of(const Scenario& run) {
  std::vector<std::string> grips;
  for (const Event& event : run.events()) {
    if (event.kind == "grasped")
      grips.push_back(std::get<std::string>(event.details.front().second));
  }
  return grips;
}

}  // namespace

TEST_CASE("She fetches each scanned object with the grip that its size calls for") {
  const auto objects = data_file("places/objects");
  if (!objects) return;
  const std::uint64_t which = GENERATE(range(0U, 12U));
  const std::uint64_t seed = which + 12 * (which % 3);
  Scenario run(fetch_scene(*objects, seed));
  const FetchTrial trial = try_fetch(run);
  CAPTURE(seed);
  CHECK(trial.failure.empty());
  CHECK(trial.grip == scanned_objects[which].grip);
  CHECK(trial.moved_untouched_m < 0.001f);
  CHECK(trial.deepest_m < 0.003f);
  CHECK(trial.set_down_mps < 0.5f);
}

TEST_CASE("A full mug is carried upright from the floor") {
  Scenario run(fetching("  - {name: object, prop: mug, mass: 0.4, rests_on: floor}"));
  const FetchTrial trial = try_fetch(run);
  CHECK(trial.failure.empty());
  CHECK(trial.most_tilt_deg < 20);
}

TEST_CASE("Weight is found by feel") {
  const auto weighing = [](int kg) {
    return fetching(
        stand +
        fmt::format("  - {{name: object, cylinder: [0.04, 0.18], mass: {}, rests_on: stand}}", kg));
  };
  SECTION("and what strains one hand is taken again in two") {
    Scenario run(weighing(5));
    CHECK(try_fetch(run).failure.empty());
    CHECK(grips_of(run) == std::vector<std::string>{"one_hand", "two_hands"});
  }
  SECTION("and what two cannot lift is left where it is") {
    Scenario run(weighing(40));
    run.run();
    CHECK(run.outcome().reason == "object is too heavy to lift");
    CHECK(horizontal(run.world().thing("object")->centre()).norm() < 0.02f);
    CHECK(run.event("ada", "released", "object") != nullptr);
  }
}

TEST_CASE("She takes a thing from between two shelves") {
  Scenario run(fetching(R"(  - {name: stand, box: [0.8, 1.1, 0.35], at: [0, 0.55, 0]}
  - {name: above, box: [0.8, 0.03, 0.35], at: [0, 1.36, 0]}
  - {name: object, cylinder: [0.03, 0.14], mass: 0.3, rests_on: stand})"));
  const FetchTrial trial = try_fetch(run);
  CHECK(trial.failure.empty());
  CHECK(trial.grasps == 1);
  CHECK(run.event("ada", "touched", "above") == nullptr);
}

TEST_CASE("Her hand goes over what stands between, and leaves it standing") {
  Scenario run(fetching(
      stand +
      R"(  - {name: fence, box: [0.7, 0.1, 0.02], mass: 0.05, rests_on: stand, at: [0, 0.16]}
  - {name: object, sphere: 0.03, mass: 0.1, rests_on: stand, at: [0, -0.02]})"));
  const Vec3 fence = run.world().thing("fence")->centre();
  CHECK(try_fetch(run).failure.empty());
  CHECK((run.world().thing("fence")->centre() - fence).norm() < 0.005f);
}

TEST_CASE("A ball goes into a bowl") {
  const std::string mass = GENERATE("", ", mass: 0.4");
  Scenario run(fetching(stand + "  - {name: object, sphere: 0.03, mass: 0.1, rests_on: stand}\n" +
                            "  - {name: bowl, prop: bowl, rests_on: table, at: [1.6, 1]" + mass +
                            "}",
                        "bowl"));
  run.run();
  run.run_for(2);
  CAPTURE(mass, run.outcome().reason);
  CHECK(run.outcome().state == TaskState::done);
  const ThingState& bowl = *run.world().thing("bowl");
  const Vec3 ball = run.world().thing("object")->centre();
  CHECK(horizontal(ball - bowl.centre()).norm() < 0.06f);
  CHECK(ball.y() < transformed(bowl.pose, bowl.thing->shape->bounds()).max().y());
}

TEST_CASE("A miss is felt, and she tries again") {
  // She learns of the nudge too late, and closes on nothing.
  const std::string scene =
      fetching(stand + "  - {name: object, box: [0.02, 0.02, 0.02], mass: 0.01, rests_on: stand}");
  Scenario undisturbed(scene);
  undisturbed.run();
  const double closes_s = seconds_at(undisturbed.event("ada", "touched", "object")->tick);
  Scenario run(scene + fmt::format("timeline: [{{time: {}, move: object, to: [0.07, 0.75, 0]}}]",
                                   closes_s - 0.1));
  run.run();
  CHECK(run.outcome().state == TaskState::done);
  CHECK(seconds_at(run.event("ada", "grasped", "object")->tick) > closes_s + 0.5);
}
