#include <fmt/format.h>

#include "tests/support/catch.hpp"
#include "tests/support/inner_life.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/society_trial.hpp"

namespace umwelt {
namespace {

using namespace test;

TEST_CASE("A tree's branch opens on what she senses, and on nothing else", "[scenario]") {
  const auto end_of = [](bool hears) {
    Scenario run(fmt::format(R"(
actors:
  - name: ada
    senses: {{hearing: {}}}
    do:
      - priority:
          - {{if: {{heard: bell}}, do: [first: [sip, walk_to: [2, 0, 0]]]}}
          - {{do: [loop: {{times: 2, do: [wait: 2]}}]}}
timeline: [{{time: 1, sound: bell, at: [5, 1, 0]}}])",
                             hears));
    run.run();
    CHECK(run.outcome().state == TaskState::done);
    return place_of(run, "ada").x();
  };
  CHECK(end_of(true) > 1.6f);
  CHECK(end_of(false) < 0.1f);
}

TEST_CASE("Two equal needs are seen to in turn, with no dithering", "[scenario]") {
  Scenario run(R"(
actors:
  - name: ada
    senses: false
    do:
      - choose:
          seconds: 60
          needs: {hunger: 20, thirst: 20}
          among:
            eat: {eases: hunger, do: [wait: 5]}
            drink: {eases: thirst, do: [wait: 5]})");
  run.run();
  std::vector<std::string> chosen;
  for (const Event& event : run.events()) {
    if (event.kind == "chose") chosen.push_back(event.what);
  }
  CHECK(chosen.size() >= 8);
  CHECK(chosen.size() <= 13);
  CHECK(std::ranges::adjacent_find(chosen) == chosen.end());
}

TEST_CASE("She leaves her seat for an intention that needs her hands", "[scenario]") {
  Scenario run(std::string(mug_on_a_stool) + R"(
  - {name: chair, prop: armchair, at: [1.6, 0, -0.3]}
actors:
  - name: ada
    at: [1.6, 0, 0.8]
    knows: all
    do:
      - choose:
          among:
            rest: {do: [sit: {on: chair, seconds: 60}]}
            accept: {whom: {offers: them}, habit: 2, do: [receive: them]}
user: {at: [0, 0, 0], do: [wait: 6, pick_up: mug, walk_to: [1.6, 0, 1.1], offer: ada]})");
  run.run_for(22);
  CHECK(run.event("ada", "finished", "accept") != nullptr);
}

TEST_CASE("Whether she greets or helps depends on who she is and what she senses", "[scenario]") {
  const auto choices_of = [](std::string_view character, std::string_view other_does) {
    Scenario run(fmt::format(R"(
actors:
  - name: ada
    facing: [0, 0, -4]
    character: {}
    do:
      - choose:
          among:
            help: {{whom: {{decides: help}}, habit: 2, rest: 60, do: [help: {{who: them, seconds: 1}}]}}
            greet: {{whom: {{decides: greet}}, do: [greet: them]}}
  - {{name: ben, at: [0, 0, -4], facing: [0, 0, 0], gestures: {{answers: {{}}}}, do: [{}]}})",
                             character, other_does));
    run.run_for(6);
    std::string choices;
    for (const Event& event : run.events())
      choices += event.actor == "ada" && event.kind == "chose" ? event.what + ' ' : "";
    return choices;
  };
  CHECK(choices_of("{likes: {ben: 0.6}}", "watch: {at: ada, seconds: 9}") == "greet ");
  CHECK(choices_of("{likes: {ben: -0.6}}", "watch: {at: ada, seconds: 9}").empty());
  CHECK(choices_of("even", "watch: {at: ada, seconds: 9}").empty());
  CHECK(choices_of("{helpful: 0.9}", "say: Help!, crouch: 9") == "help ");
  CHECK(choices_of("{helpful: 0.02}", "say: Help!, crouch: 9").empty());
}

TEST_CASE("The cafe's guests are served, and talk", "[scenario]") {
  test::SocietyTrial cafe("cafe");
  cafe.run_for(60);
  CHECK(cafe.count("finished", "bring") >= 2);
  CHECK(cafe.count("finished", "order") >= 2);
  CHECK(cafe.count("chose", "join") >= 2);
  CHECK(cafe.count("said") > 15);
  CHECK(cafe.count("dropped") == 0);
  CHECK(cafe.longest_blocked_s() < 10);
}

TEST_CASE("A mistake in a character, a tree or a network is named with its line", "[scene]") {
  const auto check = [](std::string_view keys, std::string_view expected,
                        std::string_view rest = {}) {
    test::check_refused(
        [&] { return parse_scene(fmt::format("actors:\n  - {{name: ada, {}}}\n{}", keys, rest)); },
        expected);
  };
  check("character: timmid",
        "scene.yaml:2: there is no temperament `timmid`; did you mean `timid`");
  check("character: {likes: {bob: 1}}", "`bob`");
  check("do: [greet: them]", "`whom`");
  check("do: [wait_until: {heared: bell}]", "did you mean `heard`");
  check("do: [wait_until: {decides: greet}]", "needs `about` or a `whom`");
  check("do: [priority: []]", "at least one branch");
  check("do: [loop: []]", "at least one task");
  check("do: [choose: {among: {eat: {eases: hunger, do: [sip]}}}]", "no need `hunger`");
  check("do: []", "scene.yaml:3: `values` needs 2 numbers",
        "networks: {n: {actions: [a, b], utilities: [{given: [action], values: [1]}]}}");
  check("do: []", "no chance above",
        "networks: {n: {actions: [a, b], chances: {x: {given: [x], p: 1}}, utilities: []}}");
}

}  // namespace
}  // namespace umwelt
