#include <fmt/format.h>

#include "perception/gestures/seen_gestures.hpp"
#include "perception/gestures/taught_file.hpp"
#include "perception/memory/belief.hpp"
#include "tests/support/bvh_writer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/mime.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scenario.hpp"
#include "tests/support/scratch.hpp"

namespace umwelt::test {
namespace {

/// Ada and the user face each other, four metres apart.
std::string meeting(std::string_view ada, std::string_view user, std::string_view more = "") {
  return fmt::format(
      "format: 1\n{}\nactors:\n- {{name: ada, at: [0, 0, -4], facing: [0, 0, 0], {}}}\n"
      "user: {{at: [0, 0, 0], facing: [0, 0, -4], {}}}\n",
      more, ada, user);
}

float apart_m(const Scenario& run) {
  return (run.world().people[0].ground.position - run.world().people[1].ground.position).norm();
}

int count_of(const Scenario& run, std::string_view actor, std::string_view gesture) {
  return static_cast<int>(std::ranges::count_if(run.events(), [&](const Event& event) {
    return event.actor == actor && event.kind == "recognised" && event.what == gesture;
  }));
}

template <class Value>
Value detail(const Event& event, std::string_view key) {
  const auto found =
      std::ranges::find_if(event.details, [&](auto& item) { return item.first == key; });
  REQUIRE(found != event.details.end());
  return std::get<Value>(found->second);
}

/// Whether her reason ever holds these words in that time.
bool comes_to(Scenario& run, std::string_view words, double within_s) {
  for (Tick left = ticks_in(within_s); left > 0; --left) {
    run.step();
    if (run.simulation().reason(0).find(words) != std::string_view::npos) return true;
  }
  return false;
}

TEST_CASE("She recognises each gesture that the stand-in makes, and no other", "[gestures]") {
  const std::string name = GENERATE("wave", "beckon", "point", "bow", "stop", "guard", "offer");
  CAPTURE(name);
  Scenario run(
      meeting("do: [watch: {at: user, seconds: 5}]",
              fmt::format("tracking: {{noise: 0.011}}, do: [wait: 0.5, gesture: {}]", name)));
  run.run();
  std::vector<std::string> seen;
  for (const Event& event : run.events()) {
    const bool of_hand =
        std::ranges::any_of(event.details, [](auto& item) { return item.first == "part"; });
    if (event.kind != "recognised" || of_hand) continue;
    seen.push_back(event.what);
    CHECK(detail<std::string>(event, "by") == "user");
  }
  CHECK(seen == std::vector{name});
}

TEST_CASE("A wave or a bow between actors is returned, once", "[gestures]") {
  const std::string name = GENERATE("wave", "bow");
  CAPTURE(name);
  Scenario run(fmt::format(R"(format: 1
actors:
- {{name: ada, at: [0, 0, -3], facing: [0, 0, 0], attention: false}}
- {{name: ben, at: [0, 0, 0], facing: [0, 0, -3], attention: false, do: [wait: 0.5, gesture: {}]}}
)",
                           name));
  run.run_for(11);
  CHECK(count_of(run, "ada", name) == 1);
  CHECK(count_of(run, "ben", name) == 1);
}

TEST_CASE("She answers only what she sees, and only at leisure", "[gestures]") {
  const auto [ada, comes] = GENERATE(table<std::string, bool>(
      {{"attention: false", true},
       {"do: [keep_house: {with: user, to: floor}]", true},
       {"senses: {vision: false}", false},
       {"do: [watch: {at: user, seconds: 9}]", false},
       {"gestures: {answers: false}", false},
       {"attention: false, gestures: {answers: {beckon: nothing}}", false}}));
  CAPTURE(ada);
  Scenario run(meeting(ada, "do: [gesture: {make: beckon, at: ada}]"));
  run.run_for(6.5);
  CHECK(apart_m(run) == Approx(comes ? 1.1 : 4).margin(0.4));
}

TEST_CASE("A raised palm holds up her walk for as long as it stays", "[gestures]") {
  Scenario run(meeting("do: [walk_to: user]", "do: [gesture: {make: stop, seconds: 4}]"));
  run.run_for(2.5);
  const float halted_m = apart_m(run);
  CHECK(halted_m > 1.8f);
  run.run_for(2);
  CHECK(apart_m(run) == Approx(halted_m).margin(0.08));
  run.run();
  CHECK(run.outcome().state == TaskState::done);
  CHECK(apart_m(run) < 1.6f);
}

TEST_CASE("She brings the thing that is pointed at", "[gestures]") {
  const std::string thing = GENERATE("mug", "bottle");
  CAPTURE(thing);
  Scenario run(load_scene(
      "gestures",
      {{"actors.ada.at=[0, 0, -1]",
        fmt::format(
            "user.do=[gesture: {{make: point, at: {}, seconds: 3}}, receive: {{from: ada}}]",
            thing)}}));
  REQUIRE(comes_to(run, "looking where user points", 4));
  run.run_for(15);
  CHECK(run.event("user", "grasped", thing) != nullptr);
  CHECK(run.event("user", "dropped", thing) == nullptr);
  CHECK(std::ranges::count(run.events(), "grasped", &Event::kind) == 2);
}

TEST_CASE("A blow by a user in a motion file is cued, aimed and confirmed", "[gestures]") {
  Mime mime(Random(8), {Figure::man, 1.75f});
  mime.guard();
  mime.hold(1);
  mime.strike(Strike::straight, left);
  mime.hold(0.5f);
  Scratch folder;
  folder.write("jab.bvh", BvhWriter(mime.skeleton()).write(mime.poses(), tick_s));
  Scenario run(parse_scene(R"(format: 1
actors: [{name: ada, at: [0, 0, -1.3], facing: [0, 0, 0], senses: {vision: {rate: 60}},
          do: [watch: {at: user, seconds: 4}]}]
user: {facing: [0, 0, -1], motion: jab.bvh}
)",
                           folder.path()));
  const PersonState& user = *run.world().user();
  const EntityId id = user.person->id;
  std::optional<SeenStrike> strike;
  Vec3 landed = Vec3::Zero();
  run.run([&] {
    if (const auto seen = run.simulation().belief(0).gestures().strike_by(id)) strike = seen;
    if (run.world().tick == ticks_in(mime.blows()[0].landed_s) + 1)
      landed = run.world().user()->pose[joint(left, Limb::hand)].position;
  });

  const Event* cue = run.event("ada", "cued", "straight");
  const Event* confirmed = run.event("ada", "recognised", "straight");
  REQUIRE((cue != nullptr && confirmed != nullptr && strike));
  CHECK(seconds_at(cue->tick) < mime.blows()[0].landed_s);
  CHECK(strike->cued_at == cue->tick);
  CHECK(strike->side == left);
  CHECK(detail<std::string>(*confirmed, "side") == "left");
  CHECK((detail<Vec3>(*confirmed, "target") - landed).norm() < 0.2f);
  const SeenGestures& gestures = run.simulation().belief(0).gestures();
  CHECK_FALSE(gestures.strike_by(id));
  CHECK(gestures.last_shown(id, "guard") == run.simulation().belief(0).last_glance().tick);
}

TEST_CASE("An actor answers a gesture that she has been taught", "[gestures]") {
  std::vector<Mime> mimes;
  std::vector<GestureExample> examples;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    Mime& mime = mimes.emplace_back(Random(seed));
    mime.trace(right, {{0.1f, 0.45f, 0.35f}, {0.8f, 0.1f, 0.3f}});
    mime.rest();
    if (seed < 4) examples.push_back({mime.glimpses()});
  }
  Scratch folder;
  folder.write("mine.yaml", to_yaml(std::vector{teach("salute", examples)}));
  folder.write("salute.bvh", BvhWriter(mimes[3].skeleton()).write(mimes[3].poses(), tick_s));
  const auto scene = [&](std::string_view answers) {
    return parse_scene(
        meeting(fmt::format("gestures: {{taught: mine.yaml, answers: {{{}}}}}", answers),
                "motion: salute.bvh"),
        folder.path());
  };
  // As it was run, it no longer needs to be in that folder.
  Scenario run(parse_scene(scene("salute: bow").as_run));
  CHECK(comes_to(run, "making a gesture: bow", 4));
  CHECK(count_of(run, "ada", "salute") == 1);
  check_refused([&] { return scene("salut: bow"); }, "did you mean `salute`");
  check_refused([&] { return scene("salute: bwo"); }, "`bwo` is no answer");
}

}  // namespace
}  // namespace umwelt::test
