#include "tests/support/catch.hpp"

#include <utility>

#include "tests/support/catch_trial.hpp"

using namespace umwelt;
using namespace umwelt::test;

TEST_CASE("She catches gentle throws that she can see, and the ball never jumps to her hands") {
  int caught = 0;
  for (int number = 0; number < 10; ++number) {
    CAPTURE(number);
    const Toss toss(number);
    Scenario run(toss.scene());
    const CatchTrial trial = try_catch(run, toss);
    REQUIRE(trial.thrown);
    CHECK(trial.sharpest_m < 0.03f);
    caught += trial.caught ? 1 : 0;
  }
  CHECK(caught >= 8);
}

TEST_CASE("She catches nothing from behind") {
  Toss toss(GENERATE(0, 1, 2));
  toss.bearing_rad += pi;
  Scenario run(toss.scene());
  const CatchTrial trial = try_catch(run, toss);
  REQUIRE(trial.thrown);
  CHECK_FALSE(trial.caught);
}

TEST_CASE("A ball that is carried up to him is taken from the hand, and not dived for") {
  const std::uint64_t seed = GENERATE(0, 1, 2, 3);
  CAPTURE(seed);
  Scenario run(parse_scene(R"(format: 1
things:
  - {name: table, box: [1.2, 0.74, 0.7], at: [2, 0.37, -1]}
  - {name: ball, sphere: 0.04, mass: 0.1, at: [2.2, 0, -0.8], rests_on: table}
actors:
  - {name: ada, at: [2.2, 0, 0.3], knows: all, do: [fetch: {what: ball, to: ben}]}
  - {name: ben, at: [3, 0, 2], do: [receive: ada]}
)",
                           ".", {.seed = seed}));
  run.run();
  CHECK(run.outcome(1).state == TaskState::done);
  CHECK(run.event("ada", "offered", "ball") != nullptr);
}

TEST_CASE("Two actors keep a ball going between them") {
  Scenario run(R"(format: 1
things:
  - {name: stool, prop: stool, at: [-1.9, 0, -0.7]}
  - {name: ball, sphere: 0.08, mass: 0.2, rests_on: stool}
actors:
  - {name: ada, at: [-1.6, 0, 0], do: [play_catch: {with: ben, ball: ball, seconds: 20}]}
  - {name: ben, at: [1.6, 0, 0], facing: [0, 0, 0], do: [play_catch: {with: ada, ball: ball, seconds: 20}]}
)");
  int crossings = 0;
  float x = -1;
  run.run([&] {
    const Vec3 ball = run.world().thing("ball")->centre();
    crossings += ball.x() * std::exchange(x, ball.x()) < 0 && ball.y() > 1 ? 1 : 0;
  });
  CHECK(crossings >= 5);
}

TEST_CASE("She throws a ball into a crate 2.5 m away") {
  Scenario run(R"(format: 1
things:
  - {name: stool, prop: stool, at: [0.3, 0, -0.6]}
  - {name: ball, sphere: 0.035, mass: 0.08, rests_on: stool}
  - {name: crate, prop: crate, at: [2.5, 0, 0]}
actors:
  - {name: ada, do: [throw: {what: ball, to: crate}]}
)");
  const auto ball = [&] { return run.world().thing("ball")->centre(); };
  while (ball().y() > 0.1f && run.world().tick < ticks_in(20)) run.step();
  CHECK(run.outcome().state == TaskState::done);
  CHECK(horizontal(ball() - Vec3(2.5f, 0, 0)).norm() < 0.15f);
}

TEST_CASE("A kicked ball lies still until her foot is at it, and then goes toward its target") {
  const float yaw_rad = GENERATE(0.0f, 1.7f, 3.3f);
  CAPTURE(yaw_rad);
  const Vec3 way = heading(yaw_rad);
  Scenario run(fmt::format(R"(format: 1
things: [{{name: ball, prop: football, mass: 0.43, rests_on: floor, at: [0, 0]}}]
actors: [{{name: ada, at: [0.5, 0, 2.5], do: [kick: {{what: ball, to: [{}, 0, {}]}}]}}]
)",
                           4 * way.x(), 4 * way.z()));
  const auto ball = [&] { return run.world().thing("ball")->centre(); };
  while (horizontal(ball()).norm() < 0.01f && !run.ended()) run.step();
  const Pose& pose = run.world().people.front().pose;
  CHECK((pose[joint(right, Limb::toes)].position - ball()).norm() < 0.25f);
  run.run_for(1);
  CHECK(horizontal(ball()).norm() > 2);
  CHECK(horizontal(ball()).normalized().dot(way) > std::cos(radians(15)));
}
