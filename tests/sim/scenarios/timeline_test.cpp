#include "sim/records/playback.hpp"
#include "sim/records/run.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scenario.hpp"
#include "tests/support/scratch.hpp"

namespace umwelt {
namespace {

using test::Scenario;

Box bounds(const Snapshot& world, std::string_view name) {
  const ThingState& state = *world.thing(name);
  return transformed(state.pose, state.thing->shape->bounds());
}

constexpr const char* changes = R"(format: 1
things:
  - {name: crate, box: [1, 1, 1], at: [2, 0.5, 0]}
  - {name: toy, sphere: 0.1, mass: 1, rests_on: crate}
timeline:
  - {time: 3, add: crate, at: [-2, 0.25, 0]}
  - {time: 1, resize: crate, to: [2, 0.5, 1]}
  - {time: 2, remove: crate}
  - {time: 1, add: {name: ball, sphere: 0.2, mass: 1, at: [0, 1, 3]}})";

TEST_CASE("Things are added, resized, removed and brought back, and what lay on them falls") {
  Scenario run{std::string(changes)};
  run.run_for(0.9);
  CHECK(run.world().thing("ball") == nullptr);
  run.run_for(1);
  CHECK(bounds(run.world(), "crate").isApprox(Box(Vec3(1, 0, -0.5f), Vec3(3, 0.5f, 0.5f))));
  CHECK(run.world().thing("toy")->centre().y() < 0.8f);
  CHECK(run.world().thing("ball")->centre().y() < 0.7f);
  run.run_for(1);
  CHECK(run.world().thing("crate") == nullptr);
  run.run_for(1);
  CHECK(bounds(run.world(), "crate").isApprox(Box(Vec3(-3, 0, -0.5f), Vec3(-1, 0.5f, 0.5f))));
}

TEST_CASE("Those changes play back from the poses alone") {
  const test::Scratch scratch;
  const Scene scene = parse_scene(changes);
  std::vector<Snapshot> history;
  Run run(Simulation(scene, 1), nullptr, {.length = ticks_in(4), .folder = scratch.path()});
  for (; !run.is_over(); history.push_back(run.snapshot())) run.step({});
  run.end("finished");

  Playback playback(parse_scene(scene.as_run), scratch.path() / run_file::poses);
  for (const Snapshot& truth : history) {
    playback.step({});
    if (truth.tick % 3 != 0) continue;
    REQUIRE(playback.snapshot().things.size() == truth.things.size());
    for (const ThingState& state : truth.things) {
      REQUIRE(bounds(playback.snapshot(), state.thing->name)
                  .isApprox(bounds(truth, state.thing->name), 1e-3f));
    }
  }
}

TEST_CASE("A fixture that glides goes by way of its point, and carries what stands on it") {
  Scenario run(R"(format: 1
things:
  - {name: tray, box: [1, 0.1, 1], at: [0, 1, 0]}
  - {name: block, box: [0.2, 0.1, 0.2], mass: 1, rests_on: tray}
timeline: [{time: 1, move: tray, to: [2, 1, 0], via: [1, 1, 0.5], seconds: 4, ease: true}])");
  run.run_for(3);
  CHECK((run.world().thing("tray")->centre() - Vec3(1, 1, 0.5f)).norm() < 0.02f);
  run.run_for(3);
  CHECK(run.world().thing("tray")->centre().isApprox(Vec3(2, 1, 0)));
  CHECK((run.world().thing("block")->centre() - Vec3(2, 1.1f, 0)).norm() < 0.03f);
}

TEST_CASE("A movable thing that glides is stopped by a wall") {
  Scenario run(R"(format: 1
things:
  - {name: wall, box: [0.2, 2, 4], at: [1, 1, 0]}
  - {name: block, box: [0.2, 0.2, 0.2], mass: 1, at: [0, 0.1, 0]}
timeline: [{time: 0, move: block, to: [1.2, 0.1, 0], seconds: 2}])");
  run.run_for(3);
  CHECK(run.world().thing("block")->centre().x() < 0.81f);
}

TEST_CASE("A thing on a round stand comes to a dead stop") {
  Scenario run(
      "things: [{name: stool, prop: stool}, {name: apple, prop: apple, mass: 0.16, rests_on: "
      "stool}]");
  run.run_for(2);
  const std::uint64_t at_rest = run.simulation().hash();
  run.run_for(1);
  CHECK(run.simulation().hash() == at_rest);
}

TEST_CASE("A ball drops into a mug that can be moved") {
  Scenario run(R"(format: 1
things:
  - {name: mug, prop: mug, mass: 0.3, rests_on: floor}
  - {name: ball, sphere: 0.02, mass: 0.01, at: [0, 0.15, 0]})");
  run.run_for(2);
  const Vec3 ball = run.world().thing("mug")->pose.inverse() * run.world().thing("ball")->centre();
  CHECK(std::abs(ball.y() - 0.028f) < 0.006f);
  CHECK(horizontal(ball).norm() < 0.015f);
}

TEST_CASE("A timeline that cannot be is refused, with its line") {
  const auto [entries, cause] = GENERATE(
      std::pair("{time: 1, remove: a}, {time: 2, move: a, to: [0, 0, 0]}",
                "`a` is not there at 2 s"),
      std::pair("{time: 1, add: a}", "`a` is already there at 1 s"),
      std::pair("{time: 1, add: {name: a, sphere: 1}}", "already taken"),
      std::pair("{time: 1, resize: a, by: 0}", "`by`"),
      std::pair("{time: 1, resize: a, by: 1000}, {time: 2, resize: a, by: 1000}", "m long"),
      std::pair("{time: 1, move: a, to: [0, 0, 0], via: [1, 1, 1]}", "`via` needs `seconds`"),
      std::pair("{time: 1, resise: a, by: 2}", "did you mean `resize`"),
      std::pair("{time: 1, add: {name: b, sphere: 1, mass: 1, looks_like: a}}", "all or none"));
  const std::string text =
      std::string("things: [{name: a, sphere: 1}]\ntimeline: [") + entries + "]";
  for (const char* said : {"scene.yaml:2", cause})
    test::check_refused([&] { return parse_scene(text); }, said);
}

}  // namespace
}  // namespace umwelt
