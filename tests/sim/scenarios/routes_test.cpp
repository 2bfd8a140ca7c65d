#include "tests/support/catch.hpp"
#include "tests/support/route_trial.hpp"
#include "tests/support/test_data.hpp"

namespace umwelt {
namespace {

using namespace test;

TEST_CASE("Round a wall that she knows, her path is the taut one") {
  const RouteTrial trial = try_route(
      {"things: [{name: wall, box: [6, 2, 0.1], at: [0, 1, 0]}]", {1, 0, 4}, {-1.5f, 0, -7}}, true);
  REQUIRE(trial.arrived);
  const Vec3 corner(-3.35f, 0, 0);
  const float taut_m = (Vec3(1, 0, 4) - corner).norm() + (Vec3(-1.5f, 0, -7) - corner).norm();
  CHECK(trial.length_m < 1.03f * taut_m);
  CHECK(trial.nearest_wall_m > 0.25f);
}

TEST_CASE("She solves any made-up maze, and by a shorter way if she knows it") {
  const int seed = GENERATE(1, 2, 3);
  const RouteProblem problem{
      fmt::format("seed: {}\ngrid: {{maze: [4, 4]}}", seed), {1, 0, 1}, {10, 0, 10}};
  const RouteTrial exploring = try_route(problem, false);
  const RouteTrial knowing = try_route(problem, true);
  CHECK((exploring.arrived && knowing.arrived));
  CHECK(knowing.length_m < exploring.length_m + 0.2f);
  CHECK(std::min(exploring.nearest_wall_m, knowing.nearest_wall_m) > 0.2f);
}

TEST_CASE("In a large maze that she knows, she sets off before her search has ended") {
  Scenario run(R"(grid: {maze: [30, 30]}
actors: [{name: ada, at: [1, 0, 1], knows: all, do: [walk_to: [88, 0, 88]]}])");
  run.run_for(3);
  CHECK((run.world().people[0].ground.position - Vec3(1, 0, 1)).norm() > 0.5f);
}

TEST_CASE("In the published mazes she beats the grid's optimum, and gets there unknowing too") {
  const auto maps = data_file("places/mazes");
  if (!maps) return;
  const char* map = GENERATE("maze-32-32-2.map", "room-32-32-4.map");
  const RouteProblem problem = maze_problems(*maps / map).at(3);
  const RouteTrial knowing = try_route(problem, true);
  CHECK(knowing.arrived);
  CHECK(knowing.length_m <= problem.listed_m);
  CHECK(try_route(problem, false).arrived);
}

TEST_CASE("She crosses a furnished house that she has never seen") {
  const auto index = data_file("places/scenes/scenes.json");
  if (!index) return;
  const RouteProblem problem = model_problems(*index).at(2);
  const RouteTrial trial = try_route(problem, false);
  CHECK(trial.arrived);
  CHECK(trial.length_m < 1.3f * problem.listed_m);
}

TEST_CASE("To get to the floor over her head, she looks for the stairs") {
  std::string things =
      "{name: deck, box: [6, 0.2, 6], at: [0, 2.62, 0]}, {name: wall, box: [0.1, 2.5, 6], at: "
      "[2.9, 1.25, 0]}";
  for (int step = 1; step <= 16; ++step) {
    const float top_m = 0.17f * static_cast<float>(step);
    things += fmt::format(", {{name: step{}, box: [0.28, {}, 1.1], at: [{}, {}, 1]}}", step, top_m,
                          3.14f + 0.28f * static_cast<float>(16 - step), top_m / 2);
  }
  const std::string place = fmt::format("floor: [18, 9]\nthings: [{}]", things);
  const bool going_up = GENERATE(true, false);
  const Vec3 below(0, 0, 0);
  const Vec3 above(0, 2.72f, 0);
  // She comes at these stairs from the side, and gives up on them about one time in six.
  int arrivals = 0;
  for (int seed = 0; seed < 5; ++seed) {
    const RouteProblem problem{fmt::format("seed: {}\n{}", seed, place), going_up ? below : above,
                               going_up ? above : below};
    arrivals += try_route(problem, false).arrived ? 1 : 0;
  }
  CAPTURE(going_up);
  CHECK(arrivals >= 3);
}

TEST_CASE("Looking for a way round a wall, she does not step off the floor") {
  const float x = GENERATE(0.5f, 1.5f, 2.5f);
  Scenario run(fmt::format(R"(floor: [7, 10]
things: [{{name: wall, box: [7, 2.4, 0.12], at: [0, 1.2, 0]}}]
actors: [{{name: ada, at: [{}, 0, 2], do: [walk_to: [1, 0, -3]]}}])",
                           x));
  run.run([&] { REQUIRE(std::abs(run.world().people[0].ground.position.x()) < 3.45f); });
  CHECK(run.outcome().state == TaskState::failed);
}

TEST_CASE("She goes round by the other door when she sees the first one shut") {
  const RouteTrial trial = try_route({R"(floor: [10, 10]
things:
  - {name: west, box: [4.5, 2.2, 0.1], at: [-2.75, 1.1, 0]}
  - {name: east, box: [3, 2.2, 0.1], at: [2, 1.1, 0]}
timeline: [{time: 1, add: {name: door, box: [1, 2.2, 0.1], at: [0, 1.1, 0]}}])",
                                      {0, 0, 4.5f},
                                      {0, 0, -2}},
                                     true);
  CHECK(trial.arrived);
  CHECK(trial.nearest_wall_m > 0.25f);
  CHECK(trial.length_m < 12);
}

}  // namespace
}  // namespace umwelt
