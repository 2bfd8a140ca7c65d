#include <fmt/format.h>

#include "perception/percepts.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenario.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

std::string scene(std::string_view things, std::string_view actor) {
  return fmt::format("format: 1\nfloor: [10, 10]\nthings: [{}]\nactors: [{{name: ada, {}}}]\n",
                     things, actor);
}

const std::string a_table = "{name: table, box: [1.2, 0.74, 0.7], at: [2, 0.37, 0]}, ";

Vec3 place(const Scenario& run) { return run.world().person("ada")->ground.position; }

}  // namespace

TEST_CASE("She finds her way out of a dead end that she did not know, and touches no wall") {
  Scenario run(scene(R"({name: back, box: [3, 2.2, 0.1], at: [0, 1.1, -2]},
    {name: left, box: [0.1, 2.2, 2], at: [-1.5, 1.1, -1]},
    {name: right, box: [0.1, 2.2, 2], at: [1.5, 1.1, -1]})",
                     "at: [0, 0, -1], facing: [0, 0, -9], do: [walk_to: [0, 0, -4]]"));
  float nearest_m = 1;
  run.run([&] {
    for (const auto& [thing, pose] : run.world().things) {
      const auto near = thing->shape->nearest(pose.inverse() * Vec3(place(run) + up() * 1.5f), 1);
      if (near) nearest_m = std::min(nearest_m, near->distance_m);
    }
  });
  CHECK(run.outcome().state == TaskState::done);
  CHECK((place(run) - Vec3(0, 0, -4)).norm() < 0.05f);
  CHECK(nearest_m > 0.17f);
}

TEST_CASE("She walks at her own speed, and is heard to") {
  const float speed_mps = GENERATE(0.7f, 1.3f);
  Scenario run(scene("", fmt::format("at: [0, 0, 4], facing: [0, 0, 0], walk_speed: {}, "
                                     "do: [walk_to: [0, 0, -4]]",
                                     speed_mps)));
  run.run_for(2.5);
  const Vec3 from = place(run);
  std::size_t steps = 0;
  for (int tick = 0; tick < 3 * ticks_per_second; ++tick) {
    run.step();
    steps += run.world().sounds.size();
  }
  CHECK((place(run) - from).norm() == Approx(3 * speed_mps).epsilon(0.03));
  CHECK(steps >= 3);
  CHECK(steps <= 6);
}

TEST_CASE("She searches behind a screen, and the thing lies still until she touches it") {
  Scenario run(scene(a_table + R"({name: screen, box: [2, 1.9, 0.05], at: [-1, 0.95, -1.5]},
    {name: stool, box: [0.4, 0.6, 0.4], at: [-1, 0.3, -2.4]},
    {name: can, cylinder: [0.03, 0.11], mass: 0.2, rests_on: stool})",
                     "at: [-1, 0, 1], do: [fetch: {what: can, to: table}]"));
  const Vec3 start = run.world().thing("can")->centre();
  float moved_m = 0;
  run.run([&] {
    if (run.event("ada", "saw", "can") == nullptr) REQUIRE(run.simulation().beliefs(0).empty());
    if (run.event("ada", "touched", "can") != nullptr) return;
    moved_m = (run.world().thing("can")->centre() - start).norm();
  });
  REQUIRE(run.outcome().reason == "put can on table");
  CHECK(run.event("ada", "saw", "can")->tick > ticks_in(3));
  CHECK(moved_m < 0.001f);
  CHECK(run.world().thing("can")->centre().y() == Approx(0.795).margin(0.003));
}

TEST_CASE("She goes to where she believes a thing is, and searches when it is not there") {
  Scenario run(scene(a_table + R"({name: shelf, box: [0.5, 0.9, 0.5], at: [-3, 0.45, 0]},
    {name: screen, box: [0.05, 2, 2], at: [-1.5, 1, 0]},
    {name: can, cylinder: [0.03, 0.11], mass: 0.2, rests_on: shelf})",
                     "facing: [-1, 0, 0], knows: [can, shelf], do: [fetch: can]") +
               "timeline: [{time: 0.1, move: can, to: [2, 0.795, 0]}]");
  run.run_for(2);
  REQUIRE(run.simulation().beliefs(0).size() == 1);
  CHECK(run.simulation().beliefs(0)[0].position.x() == Approx(-3));
  CHECK(place(run).x() < -0.3f);
  run.run();
  CHECK(run.outcome().reason == "holds can");
}

TEST_CASE("She fetches from the floor to a shelf, whatever her height") {
  const float height_m = GENERATE(1.5f, 1.9f);
  Scenario run(scene(R"({name: shelf, box: [0.8, 1.15, 0.4], at: [2, 0.575, -1]},
    {name: ball, sphere: 0.035, mass: 0.06, at: [0, 0.035, -1.5]})",
                     fmt::format("height: {}, do: [fetch: {{what: ball, to: shelf}}]", height_m)));
  run.run();
  run.run_for(2);
  CHECK(run.outcome().reason == "put ball on shelf");
  CHECK(run.world().thing("ball")->centre().y() == Approx(1.185).margin(0.003));
}

TEST_CASE("A second thing is not put where the first is") {
  Scenario run(scene(a_table + R"({name: shelf, box: [0.8, 0.9, 0.4], at: [0, 0.45, -1]},
    {name: one, cylinder: [0.03, 0.1], mass: 0.2, rests_on: shelf, at: [-0.2, 0, -1]},
    {name: two, box: [0.05, 0.1, 0.05], mass: 0.2, rests_on: shelf, at: [0.2, 0, -1]})",
                     "do: [fetch: {what: one, to: table}, fetch: {what: two, to: table}]"));
  run.run();
  for (const char* name : {"one", "two"}) {
    CHECK(run.world().thing(name)->centre().y() == Approx(0.79).margin(0.003));
  }
}

TEST_CASE("Watching keeps the gaze on its target, and waiting takes its time") {
  Scenario run(scene("", "do: [wait: 1.5, watch: {at: [2, 1, 3], seconds: 3}]"));
  run.run();
  CHECK(seconds_at(run.outcome(0).ended) == Approx(1.5).margin(0.02));
  CHECK(seconds_at(run.outcome(1).ended) == Approx(4.5).margin(0.03));
  const EyeCamera& eye = run.simulation().glance(0).wide.camera;
  CHECK((eye.world_from_eye.inverse() * Vec3(2, 1, 3)).normalized().z() < -0.999f);
}

TEST_CASE("What cannot be done fails in good time, each with its own reason") {
  const std::string can = "{name: it, cylinder: [0.03, 0.1], mass: 0.2, ";
  const std::string cell = R"({name: a, box: [2.1, 2.2, 0.1], at: [0, 1.1, 1]},
    {name: b, box: [2.1, 2.2, 0.1], at: [0, 1.1, -1]}, {name: c, box: [0.1, 2.2, 2], at: [1, 1.1, 0]},
    {name: d, box: [0.1, 2.2, 2], at: [-1, 1.1, 0]}, )";
  const auto [things, actor, reason] = GENERATE_COPY(table<std::string, std::string, std::string>({
      {cell, "do: [walk_to: [3, 0, 3]]", "no way"},
      {cell, "at: [3, 0, 3], do: [walk_to: [0, 0, 0]]", "no way"},
      {"", "do: [walk_to: [9, 0, 0]]", "no way"},
      {"", "do: [walk_to: [1, 2.4, 0]]", "that height"},
      {cell + can + "at: [3, 0.05, 3]}", "do: [fetch: it]", "never saw it"},
      {a_table, "do: [fetch: table]", "fixed in place"},
      {"{name: it, box: [1.4, 1.4, 1.4], mass: 1, at: [0, 0.7, -2]}", "do: [fetch: it]", "too big"},
      {a_table + "{name: it, cylinder: [0.03, 0.1], mass: 20, rests_on: table}", "do: [fetch: it]",
       "too heavy"},
      {"{name: post, box: [0.1, 2.4, 0.1], at: [0, 1.2, -2]}, " + can + "rests_on: post}",
       "do: [fetch: it]", "too high"},
      {"", "senses: {vision: false}, do: [walk_to: [3, 0, 0]]", "cannot see"},
  }));
  Scenario run(scene(things, actor));
  run.run();
  CAPTURE(actor, reason, run.outcome().reason);
  CHECK(run.outcome().state == TaskState::failed);
  CHECK(run.outcome().reason.find(reason) != std::string::npos);
}

TEST_CASE("A wall that she does not know of still stops her") {
  Scenario run(scene("{name: wall, box: [10, 2, 0.1], at: [0, 1, -1]}",
                     fmt::format("walk_speed: {}, at: [0, 0, 4], senses: {{vision: false}}, knows: "
                                 "[floor], do: [walk_to: [0, 0, -4.5]]",
                                 GENERATE(1.3, 4.0))));
  float furthest_m = 0;
  run.run([&] { furthest_m = std::max(furthest_m, -place(run).z()); });
  CHECK(furthest_m == Approx(0.81).margin(0.02));
  CHECK(run.outcome().state == TaskState::failed);
}

TEST_CASE("Walking to something long ends beside it") {
  Scenario run(scene("{name: wall, box: [6, 2, 0.2], at: [0, 1, -3]}",
                     "at: [1, 0, 1], do: [walk_to: wall, walk_to: floor]"));
  run.run_for(15);
  CHECK(run.outcome(0).state == TaskState::done);
  CHECK(run.outcome(1).state == TaskState::done);
  CHECK(place(run).z() < -1.7f);
}

TEST_CASE("Two who walk straight at each other pass without touching") {
  Scenario run(std::string(R"(format: 1
actors:
  - {name: ada, at: [0, 0, 3], facing: [0, 0, 0], do: [walk_to: [0, 0, -4]]}
  - {name: ben, at: [0, 0, -3], facing: [0, 0, 0], do: [walk_to: [0, 0, 4]]}
)"));
  float nearest_m = 9;
  run.run([&] {
    nearest_m =
        std::min(nearest_m, (run.world().person("ben")->ground.position - place(run)).norm());
  });
  CHECK(run.outcome(0).state == TaskState::done);
  CHECK(run.outcome(1).state == TaskState::done);
  CHECK(nearest_m > 0.4f);
}
