// What she makes of things that have too few pixels to be made out.
#include <fmt/format.h>

#include "perception/memory/belief.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt {
namespace {

using test::Scenario;

const Track* ball(const Scenario& run) { return run.simulation().belief(0).find("ball"); }

float error_m(const Scenario& run) {
  REQUIRE(ball(run) != nullptr);
  return (ball(run)->position - run.world().thing("ball")->centre()).norm();
}

Scenario beside_her_gaze(std::string_view change, std::string_view knows = "") {
  return Scenario(fmt::format(R"(format: 1
things: [{{name: ball, sphere: 0.1, mass: 1, at: [1.5, 0.1, -3]}}]
actors: [{{name: ada, knows: [{}], do: [watch: {{at: [0, 1, -3], seconds: 9}}]}}]
timeline: [{{time: 3, {}}}])",
                              knows, change));
}

TEST_CASE("What she sees from the corner of her eye she also sees to be gone") {
  Scenario run = beside_her_gaze("remove: ball", GENERATE("", "ball"));
  run.run_for(1);
  while (run.world().tick < ticks_in(2.9)) {
    run.step();
    REQUIRE(error_m(run) < 0.08f);
  }
  run.run_for(1);
  CHECK(ball(run) == nullptr);
}

TEST_CASE("She sees a short move there within a second") {
  Scenario run = beside_her_gaze("move: ball, to: [1.2, 0.1, -3]", GENERATE("", "ball"));
  run.run_for(4);
  CHECK(error_m(run) < 0.08f);
}

TEST_CASE("She follows it behind a wall at any speed, and with few glances") {
  const auto [speed_mps, rate_hz] =
      GENERATE(table<float, int>({{0.4f, 15}, {1, 15}, {3, 15}, {0.6f, 5}, {0.6f, 2}}));
  CAPTURE(speed_mps, rate_hz);
  Scenario run(fmt::format(R"(format: 1
things:
  - {{name: wall, box: [1.2, 2.5, 0.1], at: [0, 1.25, -2]}}
  - {{name: ball, sphere: 0.15, mass: 1, at: [-4, 0.15, -4]}}
actors:
  - {{name: ada, senses: {{vision: {{rate: {}}}}}, do: [watch: {{at: [0, 1, -3], seconds: 30}}]}}
timeline: [{{time: 0.5, move: ball, to: [4, 0.15, -4], seconds: {}}}])",
                           rate_hz, 8 / speed_mps));
  run.run_for(0.5 + 4 / speed_mps);
  CHECK(error_m(run) < 0.55f);
  CHECK(ball(run)->sensed_at < run.world().tick - ticks_in(0.9 / speed_mps));
}

}  // namespace
}  // namespace umwelt
