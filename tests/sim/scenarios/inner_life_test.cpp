#include <fmt/format.h>

#include "actors/mind/distances.hpp"
#include "actors/mind/psyche.hpp"
#include "sim/actor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scenario.hpp"
#include "tests/support/society_trial.hpp"

namespace umwelt {
namespace {

using test::Scenario;

const Vec3& place_of(const Scenario& run, std::string_view person) {
  return run.world().person(person)->ground.position;
}

Psyche psyche_of(const Scenario& run, std::size_t actor = 0) {
  return run.simulation().actor(actor).psyche();
}

template <class Value>
Value detail(const Event& event, std::string_view key) {
  return std::get<Value>(
      std::ranges::find(event.details, key, [](const auto& entry) { return entry.first; })->second);
}

/// All that they have said, run together.
std::string words_of(const Scenario& run, std::string_view person) {
  std::string words;
  for (const Event& event : run.events()) {
    if (event.actor == person && event.kind == "said")
      words += detail<std::string>(event, "text") + ' ';
  }
  return words;
}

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

constexpr std::string_view mug_on_a_stool = R"(
things:
  - {name: stool, prop: stool, at: [0, 0, -0.7]}
  - {name: table, prop: table, at: [-2.5, 0, 0]}
  - {name: mug, prop: mug, mass: 0.25, rests_on: stool}
)";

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
  run.run_for(14);
  CHECK(run.event("user", "done", "pick_up") != nullptr);
  CHECK(run.event("ada", "felt", "anger") != nullptr);
}

/// The ball is in the east crate, and both crates are behind screens.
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
