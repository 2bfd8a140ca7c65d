#include <fmt/format.h>

#include "perception/memory/belief.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt::test {
namespace {

std::string behind_a_wall(std::string_view senses, std::string_view task,
                          std::string_view timeline = "[]") {
  return fmt::format(R"(
floor: [8, 8]
things:
  - {{name: wall, box: [2, 2, 0.1], at: [0, 1, 0]}}
  - {{name: shelf, box: [1.2, 0.9, 0.3], at: [0, 0.45, -1.8]}}
  - {{name: cup, cylinder: [0.035, 0.1], mass: 0.2, rests_on: shelf, at: [-0.4, -1.75]}}
  - {{name: twin, cylinder: [0.035, 0.1], mass: 0.2, rests_on: shelf, at: [0.4, -1.75], looks_like: cup}}
actors:
  - {{name: ada, at: [0, 0, 1], senses: {}, do: [{}]}}
  - {{name: ben, at: [0.5, 0, -3], senses: false}}
timeline: {}
)",
                     senses, task, timeline);
}

TEST_CASE("The omniscient know what is hidden, swapped or gone, after their reaction",
          "[scenario]") {
  constexpr std::string_view changes =
      "[{time: 0.5, move: cup, to: [0.4, 0.95, -1.75]}, {time: 0.5, move: twin, to: [-0.4, 0.95, "
      "-1.75]}, {time: 1.2, remove: twin}]";
  Scenario run(behind_a_wall("{omniscient: true}", "watch: wall", changes));
  const Belief& belief = run.simulation().belief(0);
  run.run_for(0.15);
  CHECK(belief.tracks().empty());
  run.run_for(0.45);
  REQUIRE(belief.find("cup") != nullptr);
  CHECK(belief.find("cup")->position.x() < -0.39f);
  CHECK(belief.space().at({0, 0.85f, -1.8f}) == Occupancy::occupied);
  run.run_for(0.6);
  CHECK((belief.find("cup")->position - run.world().thing("cup")->centre()).norm() < 0.02f);
  run.run_for(0.4);
  CHECK(belief.find("twin") == nullptr);
  REQUIRE(run.simulation().beliefs(0).size() == 2);
  for (const BelievedPlace& place : run.simulation().beliefs(0)) CHECK(place.sense == "omniscient");

  Scenario human(behind_a_wall("true", "watch: wall", changes));
  human.run_for(1.6);
  CHECK(human.simulation().beliefs(0).empty());
}

TEST_CASE("The omniscient fetch the right one of two look-alikes, with or without eyes",
          "[scenario]") {
  const std::string senses =
      GENERATE(as<std::string>(), "{omniscient: true}", "{omniscient: true, vision: false}");
  CAPTURE(senses);
  Scenario run(behind_a_wall(senses, "fetch: twin"));
  bool searched = false;
  run.run([&] {
    if (run.world().tick > ticks_in(0.4) && run.simulation().belief(0).find("twin") == nullptr)
      searched = true;
  });
  CAPTURE(run.outcome().reason);
  CHECK(run.outcome().state == TaskState::done);
  CHECK(run.outcome().ended < ticks_in(7));
  CHECK(run.event("ada", "grasped", "twin") != nullptr);
  CHECK(!searched);
}

}  // namespace
}  // namespace umwelt::test
