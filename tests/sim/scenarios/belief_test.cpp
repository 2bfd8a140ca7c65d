#include <fmt/format.h>

#include "assets/embedded.hpp"
#include "perception/memory/belief.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt {
namespace {

using test::Scenario;

const Belief& belief(const Scenario& run, std::size_t actor = 0) {
  return run.simulation().belief(actor);
}

float error_m(const Scenario& run, std::string_view name) {
  const Track* track = belief(run).find(name);
  REQUIRE(track != nullptr);
  return (track->position - run.world().thing(name)->centre()).norm();
}

Scenario shipped(const std::string& name, std::vector<std::string> overrides = {}) {
  return Scenario(load_scene(name, {.overrides = std::move(overrides)}));
}

/// Ada looks at a box for 2 s, away from it for 3 s while `change` happens, and then back.
Scenario changed_behind_her_back(std::string_view change, std::string_view box_keys = "") {
  return Scenario(fmt::format(R"(format: 1
things: [{{name: box, box: [0.6, 0.6, 0.6], at: [0, 0.3, -3]{}}}]
actors:
  - name: ada
    do: [watch: {{at: [0, 0.5, -3], seconds: 2}}, watch: {{at: [0, 1, 3], seconds: 4}}, watch: {{at: [0, 0.5, -3], seconds: 3}}]
timeline: [{{time: 4.5, {}}}])",
                              box_keys, change));
}

TEST_CASE("A change to a fixture reaches her map when she looks, and only then") {
  struct Case {
    const char* change;
    Vec3 probe;
    bool occupied_after;
  };
  const Case one = GENERATE(
      Case{"remove: box", {0, 0.45f, -2.75f}, false},
      Case{"move: box, to: [1.5, 0.3, -3]", {0, 0.45f, -2.75f}, false},
      Case{"move: box, to: [1.5, 0.3, -3]", {1.5f, 0.45f, -2.75f}, true},
      Case{"resize: box, by: 0.5", {0.25f, 0.55f, -2.75f}, false},
      Case{"resize: box, to: [1, 1.4, 0.6]", {0.45f, 1.25f, -2.75f}, true},
      Case{
          "add: {name: post, box: [0.2, 2, 0.2], at: [-1, 1, -3]}", {-0.95f, 1.25f, -2.95f}, true});
  INFO(one.change);
  Scenario run = changed_behind_her_back(one.change);
  const auto occupied = [&] { return belief(run).space().at(one.probe) == Occupancy::occupied; };
  run.run_for(5.9);
  CHECK(occupied() != one.occupied_after);
  run.run();
  CHECK(occupied() == one.occupied_after);
}

TEST_CASE("So does a change to a movable thing reach its track") {
  Scenario moved = changed_behind_her_back("move: box, to: [1.5, 0.3, -3]", ", mass: 2");
  Scenario grown = changed_behind_her_back("resize: box, by: 2", ", mass: 2");
  Scenario gone = changed_behind_her_back("remove: box", ", mass: 2");
  for (Scenario* run : {&moved, &grown, &gone}) {
    run->run_for(5.9);
    const Track& box = *belief(*run).find("box");
    CHECK((box.position - Vec3(0, 0.3f, -3)).norm() < 0.01f);
    CHECK(box.radius_m() < 0.53f);
    run->run();
  }
  CHECK(error_m(moved, "box") < 0.01f);
  CHECK(error_m(grown, "box") < 0.01f);
  CHECK(belief(grown).find("box")->radius_m() > 1);
  CHECK(belief(gone).find("box") == nullptr);
}

Scenario passing_behind_a_screen(std::string_view moves) {
  return Scenario(fmt::format(R"(format: 1
things:
  - {{name: screen, box: [1.4, 1.5, 0.05], at: [0, 0.75, -3]}}
  - {{name: cart, box: [0.3, 0.3, 0.3], mass: 2, at: [-2.5, 0.15, -3.6]}}
actors: [{{name: ada, do: [watch: {{at: [0, 0.4, -3], seconds: 20}}]}}]
timeline: [{}])",
                              moves));
}

TEST_CASE("What goes behind cover is followed in thought, with growing doubt") {
  Scenario run =
      passing_behind_a_screen("{time: 1, move: cart, to: [2.5, 0.15, -3.6], seconds: 6}");
  run.run_for(2.8);
  CHECK(error_m(run, "cart") < 0.05f);
  float sigma_m = 0;
  int hidden_ticks = 0;
  while (run.world().tick < ticks_in(5)) {
    run.step();
    const Track& cart = *belief(run).find("cart");
    REQUIRE(error_m(run, "cart") < 0.2f);
    if (run.world().tick - cart.sensed_at < ticks_in(0.4)) continue;
    ++hidden_ticks;
    REQUIRE(cart.sigma_at(run.world().tick) > sigma_m);
    sigma_m = cart.sigma_at(run.world().tick);
  }
  CHECK(hidden_ticks > 90);
  CHECK(sigma_m > 0.3f);
  run.run_for(4);
  CHECK(error_m(run, "cart") < 0.02f);
}

TEST_CASE("If it does not come out, she concludes that it stopped there") {
  Scenario run = passing_behind_a_screen("{time: 1, move: cart, to: [0, 0.15, -3.6], seconds: 3}");
  run.run_for(10);
  CHECK(error_m(run, "cart") < 0.65f);
}

TEST_CASE("With forgetting, what goes unsensed is dropped") {
  Scenario run(R"(format: 1
things: [{name: toy, sphere: 0.2, mass: 1, at: [0, 0.2, -3]}]
actors:
  - name: ada
    memory: {forget: 4}
    do: [watch: {at: toy, seconds: 6}, watch: {at: [0, 1, 3], seconds: 7}])");
  run.run_for(9);
  CHECK(belief(run).find("toy") != nullptr);
  run.run();
  CHECK(belief(run).find("toy") == nullptr);
}

TEST_CASE("Look-alikes that change places unseen are taken for each other") {
  const bool alike = GENERATE(true, false);
  Scenario run(fmt::format(R"(format: 1
things:
  - {{name: one, box: [0.3, 0.3, 0.3], mass: 1, at: [-0.6, 0.15, -3]}}
  - {{name: two, box: [0.3, 0.3, 0.3], mass: 1, at: [0.6, 0.15, -3]{}}}
actors: [{{name: ada, do: [watch: {{at: [0, 0.2, -3], seconds: 5}}]}}]
timeline:
  - {{time: 1, add: {{name: screen, box: [3, 2, 0.05], at: [0, 1, -2]}}}}
  - {{time: 2, move: one, to: [0.6, 0.15, -3]}}
  - {{time: 2, move: two, to: [-0.6, 0.15, -3]}}
  - {{time: 3, remove: screen}})",
                           alike ? ", looks_like: one" : ""));
  run.run_for(0.9);
  CHECK(error_m(run, "one") < 0.02f);
  run.run();
  CHECK(std::abs(error_m(run, "one") - (alike ? 1.2f : 0)) < 0.02f);
  CHECK(std::abs(error_m(run, "two") - (alike ? 1.2f : 0)) < 0.02f);
}

std::vector<std::string> lifted(const Scenario& run) {
  std::vector<std::string> cups;
  for (const Event& event : run.events()) {
    if (event.kind == "grasped") cups.push_back(event.what);
  }
  return cups;
}

TEST_CASE("She follows the ball through the shell game, which the cups really push about") {
  Scenario run = shipped("shell_game");
  run.run_for(11.5);
  CHECK(run.world().thing("ball")->centre().x() < -0.15f);
  CHECK(belief(run).find("ball")->sensed_at < ticks_in(4));
  CHECK(error_m(run, "ball") < 0.03f);
  run.run();
  CHECK(run.outcome(1).state == TaskState::done);
  CHECK(lifted(run) == std::vector<std::string>{"cup_b"});
}

TEST_CASE("Blind to the shuffle, she lifts the wrong cup first") {
  std::string text(embedded("scenes/shell_game.yaml"));
  text.insert(text.find("  - {time: 4.6"),
              "  - {time: 4.2, add: {name: board, box: [0.9, 0.7, 0.01], at: [0, 1.1, -1]}}\n"
              "  - {time: 11, remove: board}\n");
  Scenario run(text);
  run.run();
  CHECK(run.outcome(1).state == TaskState::done);
  REQUIRE(lifted(run).size() > 1);
  CHECK(lifted(run).back() == "cup_b");
}

TEST_CASE("She looks for the toy where she last saw it, unless she could watch it being moved") {
  const bool can_watch = GENERATE(false, true);
  Scenario run = shipped(
      "false_belief", {fmt::format("things.partition.material={}", can_watch ? "glass" : "wood")});
  const auto away_m = [&](const Vec3& point, const char* name) {
    return horizontal(point - run.world().thing(name)->centre()).norm();
  };
  while (run.outcome(2).state == TaskState::unfinished) run.step();
  REQUIRE(away_m(run.world().thing("toy")->centre(), "crate") < 0.2f);
  CHECK(away_m(belief(run).find("toy")->position, can_watch ? "crate" : "basket") <
        (can_watch ? 1 : 0.05f));
  // Ben was there throughout, and can tell.
  const EntityId ada = run.world().person("ada")->person->id;
  CHECK(belief(run, 1).onlookers().missed_change(ada, run.world().thing("toy")->thing->id) ==
        !can_watch);

  float nearest_basket_m = 10;
  run.run(
      [&] { nearest_basket_m = std::min(nearest_basket_m, away_m(belief(run).here(), "basket")); });
  CHECK((nearest_basket_m < 1.3f) == !can_watch);
  CHECK(run.outcome(3).state == TaskState::done);
  CHECK((run.event("ben", "missed_by", "toy") == nullptr) == can_watch);
  CHECK(run.event("ada", "missed_by", "toy") == nullptr);
}

TEST_CASE("She can tell that someone whose back is turned misses a sudden change") {
  const bool turns_away = GENERATE(true, false);
  Scenario run(fmt::format(R"(format: 1
things: [{{name: box, box: [0.4, 0.4, 0.4], mass: 2, at: [-0.5, 0.2, -2.5]}}]
actors:
  - {{name: ada, do: [watch: {{at: [0, 0.8, -3], seconds: 9}}]}}
  - name: ben
    at: [0, 0, -5]
    facing: [0, 0, 0]
    do: [watch: {{at: [0, 0.5, -2.5]}}, watch: {{at: [0, 1, {}], seconds: 7}}]
timeline: [{{time: 5, move: box, to: [0.7, 0.2, -2.5]}}])",
                           turns_away ? -9 : -2));
  run.run();
  CHECK((run.event("ada", "missed_by", "box") != nullptr) == turns_away);
}

}  // namespace
}  // namespace umwelt
