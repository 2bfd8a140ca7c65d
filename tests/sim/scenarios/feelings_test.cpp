#include <fmt/format.h>

#include "actors/mind/distances.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/inner_life.hpp"

namespace umwelt {
namespace {

using namespace test;

TEST_CASE("One bang routs the timid, leaves the bold calm, and is nothing to the deaf",
          "[scenario]") {
  Scenario run(R"(
actors:
  - {name: timid, at: [-2, 0, 0], character: timid, do: [wait: 9]}
  - {name: bold, at: [2, 0, 0], character: bold, do: [wait: 9]}
  - {name: deaf, at: [0, 0, 2], character: timid, senses: {hearing: false}, do: [wait: 9]}
  - {name: usual, at: [0, 0, -2], do: [wait: 9]}
timeline: [{time: 1, sound: bang, at: [0, 1, 0], db: 90}])");
  run.run_for(5);
  const Event* fright = run.event("timid", "felt", "fear");
  const Event* usual = run.event("usual", "felt", "fear");
  REQUIRE(fright != nullptr);
  REQUIRE(usual != nullptr);
  CHECK(seconds_at(fright->tick) > 1.2);
  CHECK(detail<float>(*fright, "intensity") > detail<float>(*usual, "intensity"));
  CHECK(place_of(run, "timid").norm() > 3.5f);
  for (const char* calm : {"bold", "deaf"}) CHECK(run.event(calm, "felt", "fear") == nullptr);
  for (const char* still : {"bold", "deaf", "usual"})
    CHECK(std::abs(place_of(run, still).norm() - 2) < 0.3f);
  run.run_for(12);
  CHECK(psyche_of(run, 3).feelings[Emotion::fear] == 0);
}

TEST_CASE("An emotion's intensity is its potential over her threshold", "[feelings]") {
  Random random(3);
  for (int trial = 0; trial < 200; ++trial) {
    Character character;
    const float threshold = character.thresholds[Emotion::anger] = random.uniform();
    const float potential = random.uniform(0.01f, 1);
    Feelings feelings;
    feelings.stir(Emotion::anger, potential, {});
    feelings.settle(character);
    CHECK(std::abs(feelings[Emotion::anger] -
                   std::max((potential - threshold) / (1 - threshold), 0.0f)) < 1e-5f);
    for (Tick left = ticks_in(character.half_lives_s[Emotion::anger]) - 1; left > 0; --left)
      feelings.settle(character);
    CHECK(std::abs(feelings.potential(Emotion::anger) - potential / 2) < 1e-3f);
  }
}

TEST_CASE("A gift pleases", "[scenario]") {
  Scenario run(std::string(mug_on_a_stool) + R"(
actors: [{name: ada, at: [1.5, 0, 0.5], facing: [0, 0, 0], do: [receive: user, wait: 2]}]
user: {at: [0, 0, 0], do: [pick_up: mug, offer: ada]})");
  run.run();
  const Event* joy = run.event("ada", "felt", "joy");
  REQUIRE(joy != nullptr);
  CHECK(joy->tick > run.event("ada", "grasped", "mug")->tick);
  CHECK(psyche_of(run).regard("user").liking > 0.1f);
  CHECK(words_of(run, "ada") == "Thank you. ");
}

TEST_CASE("A snatched mug is remembered until it is made good", "[scenario]") {
  Scenario run(std::string(mug_on_a_stool) + R"(
actors:
  - name: ada
    at: [0, 0, 0]
    do: [fetch: mug, watch: {at: [3, 1.5, 0], seconds: 4}, wait: 60]
user:
  at: [1.5, 0, 0]
  do:
    - wait: 6
    - pick_up: mug
    - wait: 25
    - say: {text: "Follow me.", to: ada}
    - wait: 3
    - say: {text: "Why?", to: ada}
    - wait: 4
    - say: {text: "I am sorry. Follow me.", to: ada})");
  run.run_for(52);
  CAPTURE(words_of(run, "ada"));
  CHECK(run.event("user", "done", "pick_up") != nullptr);
  CHECK(run.event("ada", "felt", "anger") != nullptr);
  CHECK(words_of(run, "ada") ==
        "You took my mug. No, I will not. Because you took my mug. All right. ");
}

TEST_CASE("A mug that is lifted out of her hand is snatched too", "[scenario]") {
  Scenario run(R"(
things:
  - {name: table, box: [1.2, 0.74, 0.7], at: [-2, 0.37, 1]}
  - {name: mug, cylinder: [0.04, 0.1], mass: 0.2, rests_on: table}
actors: [{name: ada, facing: [0, 0, 2], knows: [all, mug], do: [fetch: mug, wait: 20]}]
user: {at: [0, 0, 2], facing: [0, 0, 0], do: [wait: 7, pick_up: mug]})");
  run.run_for(20);  // He may need a second try.
  CHECK(run.event("user", "done", "pick_up") != nullptr);
  CHECK(run.event("ada", "felt", "anger") != nullptr);
}

TEST_CASE("Folded arms cool her and open ones warm her, if she sees them", "[scenario]") {
  const auto after = [](std::string_view posture, bool sees) {
    Scenario run(fmt::format(R"(
actors: [{{name: ada, at: [0, 0, 0], facing: [0, 0, 2], senses: {{vision: {}}}}}]
user: {{at: [0, 0, 1.4], facing: [0, 0, 0], do: [pose: {{posture: {}, seconds: 30, at: ada}}]}})",
                             sees, posture));
    run.run_for(18);
    return std::pair(psyche_of(run).regard("user").liking,
                     apart_m(place_of(run, "ada"), place_of(run, "user")));
  };
  const auto [cooled, cooled_m] = after("arms_crossed", true);
  const auto [warmed, warmed_m] = after("open", true);
  CHECK(cooled < -0.3f);
  CHECK(warmed > 0.3f);
  CHECK(cooled_m > warmed_m + 0.7f);
  CHECK(after("arms_crossed", false).first == 0);
}

}  // namespace
}  // namespace umwelt
