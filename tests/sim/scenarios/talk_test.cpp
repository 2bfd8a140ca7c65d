#include <fmt/format.h>

#include "actors/mind/distances.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/inner_life.hpp"

namespace umwelt {
namespace {

using namespace test;

/// The ball is in the east crate, where she cannot see it.
std::string told_scene(std::string_view words, bool walled) {
  return fmt::format(R"(
floor: [14, 12]
things:
  - {{name: west_table, prop: table, at: [-4, 0, -3]}}
  - {{name: east_table, prop: table, at: [4, 0, -3]}}
  - {{name: basket, prop: basket, rests_on: west_table, at: [-4, -2.86]}}
  - {{name: crate, prop: crate, rests_on: east_table, at: [4, -2.86]}}
  - {{name: ball, prop: ball, mass: 0.06, rests_on: crate}}
  - {{name: wall, box: [30, 4, 0.4], at: [0, {}, 2], material: brick}}
actors:
  - {{name: ada, at: [0, 0, 1], facing: [0, 0, 3], knows: all, do: [wait: 4, fetch: ball]}}
  - {{name: ben, at: [0, 0, 3], facing: [0, 0, 0], do: [say: "{}"]}})",
                     walled ? 2 : -9, words);
}

TEST_CASE("She goes where she is told, if she hears it", "[scenario]") {
  Scenario told(told_scene("The ball is in the crate.", false));
  Scenario walled(told_scene("The ball is in the crate.", true));
  told.run_for(4);
  walled.run_for(4);
  const Track* believed = told.simulation().belief(0).find("ball");
  REQUIRE(believed != nullptr);
  CHECK(believed->source == Source::hearsay);
  CHECK((believed->position - told.world().thing("ball")->centre()).norm() < 0.2f);
  CHECK(walled.simulation().belief(0).find("ball") == nullptr);

  walled.run_for(1);
  CHECK(walled.simulation().reason(0).starts_with("looking round for ball"));
  told.run([&] { REQUIRE(place_of(told, "ada").x() > -0.5f); });
  CHECK(told.outcome(1).state == TaskState::done);
  CHECK(seconds_at(told.outcome(1).ended) < 17);
  CHECK(told.event("ada", "felt", "satisfaction") != nullptr);
}

TEST_CASE("A lie sends her to the wrong place, and costs her trust", "[scenario]") {
  Scenario run(told_scene("The ball is in the basket.", false));
  bool has_been_there = false;
  run.run([&] {
    has_been_there = has_been_there ||
                     apart_m(place_of(run, "ada"), run.world().thing("basket")->centre()) < 1.3f;
    REQUIRE((has_been_there || place_of(run, "ada").x() < 0.5f));
  });
  CHECK(has_been_there);
  CHECK(run.outcome(1).state == TaskState::done);
  CHECK(run.event("ada", "felt", "disappointment") != nullptr);
  CHECK(psyche_of(run).regard("ben").trust < 0.5f);
}

/// Among plain boxes, the ball lies out of her sight behind the crate.
std::string boxes_scene(std::string_view ben_does) {
  return fmt::format(R"(
floor: [14, 14]
things:
  - {{name: crate, box: [1, 1, 1], at: [3, 0.5, -3]}}
  - {{name: chest, box: [2.5, 2, 2.5], at: [-4, 1, 3]}}
  - {{name: table, box: [1.2, 0.74, 0.7], at: [-3, 0.37, 0]}}
  - {{name: wall, box: [8, 2.4, 0.2], at: [-1.5, 1.2, -2]}}
  - {{name: ball, sphere: 0.05, mass: 0.1, at: [2.4, 0.05, -3.7]}}
actors:
  - {{name: ada, at: [0, 0, 0], facing: [0, 0, 2], knows: all, do: [wait: 5, fetch: ball]}}
  - {{name: ben, at: [0, 0, 2], facing: [0, 0, 0], do: [{}]}})",
                     ben_does);
}

TEST_CASE("A vague truth is followed up, and not taken for a lie", "[scenario]") {
  const char* words = GENERATE("The ball is behind the wall.", "The ball is near the crate.");
  CAPTURE(words);
  Scenario run(boxes_scene(fmt::format("say: {}", words)));
  run.run([&] { REQUIRE_FALSE(run.simulation().reason(0).starts_with("looking round")); });
  CHECK(run.outcome(1).state == TaskState::done);
  CHECK(run.event("ada", "felt", "reproach") == nullptr);
}

TEST_CASE("A lie that is repeated, or cannot be checked, only delays her", "[scenario]") {
  const auto [lie, place] =
      GENERATE(std::pair("say: The ball is on the table., say: The ball is on the table.", "table"),
               std::pair("say: The ball is under the table.", "table"),
               std::pair("say: The ball is in the chest.", "chest"));
  CAPTURE(lie);
  Scenario run(boxes_scene(lie));
  float nearest_m = 10;
  while (!run.simulation().reason(0).starts_with("looking round")) {
    run.step();
    REQUIRE(run.world().tick < ticks_in(30));
    nearest_m =
        std::min(nearest_m, apart_m(place_of(run, "ada"), run.world().thing(place)->centre()));
  }
  CHECK(nearest_m < 2.5f);
  CHECK(run.simulation().belief(0).find("ball") == nullptr);
}

TEST_CASE("She stops when told to, even with her hands full, and then goes on", "[scenario]") {
  Scenario run(std::string(mug_on_a_stool) + R"(
  - {name: shelf, box: [1, 0.9, 0.4], at: [7, 0.45, 0]}
actors: [{name: ada, at: [0, 0, 0], knows: [all, mug], do: [fetch: {what: mug, to: shelf}]}]
user: {at: [2, 0, 2], facing: [0, 0, 0], do: [wait: 3.5, say: Stop.]})");
  run.run_for(9);
  CHECK(place_of(run, "ada").x() < 3.5f);
  run.run();
  CHECK(run.outcome().state == TaskState::done);
}

TEST_CASE("She answers from her belief, and does as she is asked", "[scenario]") {
  Scenario run(std::string(mug_on_a_stool) + R"(
  - {name: ball, prop: ball, mass: 0.06, rests_on: table}
  - {name: apple, prop: apple, mass: 0.1, at: [-9, 0.05, 9]}
actors: [{name: ada, at: [0, 0, 0], facing: [3, 0, 0], knows: [all, ball, mug], attention: false}]
user:
  at: [1.5, 0, 0]
  facing: [0, 0, 0]
  do:
    - say: Where is the ball?
    - wait: 3
    - say: Have you seen the apple?
    - wait: 3
    - say: Bring me the mug, please.
    - receive: ada
timeline: [{time: 0.1, move: ball, to: [-6, 0.05, 0]}])");
  run.run_for(28);
  CHECK(words_of(run, "ada") == "I last saw it on the table. I have not seen it. All right. ");
  CHECK(run.event("user", "done", "receive") != nullptr);
}

TEST_CASE("In a crowd the user's words are still the user's", "[scenario]") {
  Scenario run(R"(
actors: [{name: ada, facing: [0, 0, 1.5]}]
user: {at: [0, 0, 1.5], facing: [0, 0, 0], do: [wait: 2, say: "Ada, why?"]}
crowds: [{name: others, count: 3, area: [[2, -3], [4, 0]], goal: [[2, 8], [4, 9]]}])");
  run.run_for(5);
  CHECK(words_of(run, "user") == "Ada, why? ");
  CHECK(words_of(run, "ada") == "I have nothing to do just now. ");
  CHECK(detail<std::string>(*run.event("ada", "understood", "ask_why"), "by") == "user");
}

TEST_CASE("Three who chat form a ring, take turns, and make room for the user", "[scenario]") {
  Scenario run(R"(
actors:
  - {name: ada, at: [-1.5, 0, 0], facing: [0, 0, 0], do: [chat: {with: ben, seconds: 90}]}
  - {name: ben, at: [1.5, 0, 0], facing: [0, 0, 0], do: [chat: {with: ada, seconds: 90}]}
  - {name: mei, at: [0, 0, -3], facing: [0, 0, 0], do: [wait: 3, chat: {with: ada, seconds: 90}]}
user: {at: [0, 0, 6], do: [wait: 28, walk_to: [0, 0, 1.1], watch: {at: [0, 1.5, -1], seconds: 30}]})");
  const auto check_ring = [&](const std::vector<std::string_view>& names) {
    Vec3 centre = Vec3::Zero();
    for (const std::string_view name : names)
      centre += place_of(run, name) / static_cast<float>(names.size());
    for (const std::string_view name : names) {
      CAPTURE(name, names.size());
      const Transform& ground = run.world().person(name)->ground;
      CHECK(std::abs(yaw_of(ground.inverse() * centre)) < radians(40));
      CHECK(apart_m(ground.position, centre) < 1.2f);
      for (const std::string_view other : names)
        CHECK((other == name || apart_m(ground.position, place_of(run, other)) > 0.7f));
    }
  };
  int talk = 0;
  int overlap = 0;
  while (run.world().tick < ticks_in(28)) {
    run.step();
    const auto speakers = std::ranges::count_if(
        run.world().people, [](const PersonState& person) { return person.speaking != nullptr; });
    talk += speakers > 0 ? 1 : 0;
    overlap += speakers > 1 ? 1 : 0;
  }
  check_ring({"ada", "ben", "mei"});
  CHECK(talk > ticks_in(12));
  CHECK(overlap < talk / 6);
  for (const char* name : {"ada", "ben", "mei"}) CHECK_FALSE(words_of(run, name).empty());
  run.run_for(16);
  check_ring({"ada", "ben", "mei", "user"});
}

}  // namespace
}  // namespace umwelt
