#include "tests/support/catch.hpp"
#include "tests/support/recorded_giver.hpp"
#include "tests/support/test_data.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

/// The user stands by a counter with a bottle on it, 1.2 m from her.
std::string meeting(const std::string& her_tasks, const std::string& user_tasks) {
  return fmt::format(R"(format: 1
things:
  - {{name: counter, box: [0.4, 0.9, 0.6], at: [0.6, 0.45, 0]}}
  - {{name: table, box: [1.2, 0.74, 0.7], at: [-1.5, 0.37, -1.6]}}
  - {{name: object, cylinder: [0.03, 0.2], mass: 0.3, rests_on: counter}}
  - {{name: one, cylinder: [0.03, 0.12], mass: 0.2, rests_on: table, at: [-1.1, -1.5]}}
  - {{name: two, cylinder: [0.03, 0.12], mass: 0.2, rests_on: table, at: [-1.1, -1.75]}}
actors:
  - {{name: ada, at: [0, 0, -1.2], facing: [0, 0, 0], knows: [table, counter], do: [{}]}}
user: {{do: [{}]}}
)",
                     her_tasks, user_tasks);
}

bool holds(const Scenario& run, const char* who, const char* what = "object") {
  return std::ranges::count(run.world().person(who)->hands, run.world().thing(what)->thing->id,
                            &HandState::held) > 0;
}

bool is_on(const Scenario& run, const char* what, const char* support) {
  const ThingState& under = *run.world().thing(support);
  return under.thing->shape
      ->cast(under.pose.inverse() * run.world().thing(what)->centre(), -up(), 0.15f)
      .has_value();
}

/// Takes the user over from the stand-in, as they stand, with the right hand closed.
class TakenOver {
 public:
  explicit TakenOver(Scenario& run)
      : run_(run), tracking_{true, between_eyes(run.world().user()->pose)} {
    tracking_.hands[right] = {true, run.world().user()->pose[joint(right, Limb::hand)],
                              curled_hand(1)};
  }

  void move_hand(const Vec3& by, double seconds) {
    const Tick ticks = ticks_in(seconds);
    for (Tick tick = 0; tick < ticks; ++tick) {
      tracking_.hands[right].wrist.position += by / static_cast<float>(ticks);
      run_.step({tracking_});
    }
  }
  void keep_still(double seconds) { move_hand(Vec3::Zero(), seconds); }
  template <class Condition>
  void keep_still_until(Condition met) {
    while (!met() && run_.world().tick < ticks_in(60)) run_.step({tracking_});
  }
  void open_hand() { tracking_.hands[right].shape = curled_hand(0); }
  void turn_palm_up() { tracking_.hands[right].wrist.rotation = about_z(pi); }

 private:
  Scenario& run_;
  Tracking tracking_;
};

void run_until(Scenario& run, const char* who, const char* kind) {
  while (run.event(who, kind, "object") == nullptr && run.world().tick < ticks_in(30)) run.step();
  REQUIRE(run.event(who, kind, "object") != nullptr);
}

const std::string offers = "pick_up: object, offer: ada";

}  // namespace

TEST_CASE("Things pass both ways under faulty tracking, and the hands do not meet") {
  const auto objects = data_file("places/objects");
  if (!objects) return;
  const Way way = GENERATE(Way::to_her, Way::from_her);
  int passed = 0;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Scenario run(passing_scene(*objects, seed, way));
    const Passing passing = try_passing(run, way);
    CAPTURE(way, seed);
    CHECK(passing.seconds.has_value());
    passed += passing.end == Passing::End::passed ? 1 : 0;
  }
  CHECK(passed >= 5);
}

TEST_CASE("She takes a baton from a recorded hand, and may set off before it has stopped") {
  const auto file = data_file("people/handover/kth_baton_handover.csv");
  if (!file) return;
  // In about half of all runs she first takes one more step.
  int early = 0;
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    Scenario run(baton_scene(seed));
    RecordedGiver giver(recorded_reach(*file), {}, seed);
    const Passing passing = try_passing(run, Way::to_her, [&] { run.step(giver.next(run)); });
    REQUIRE(passing.end == Passing::End::passed);
    if (seconds_at(run.event("ada", "reach", "object")->tick) < RecordedGiver::stops_s) ++early;
  }
  CHECK(early > 0);
}

TEST_CASE("The phases of a handover between actors are logged in order") {
  Scenario run(std::string(R"(format: 1
things:
  - {name: counter, box: [0.4, 0.9, 0.6], at: [0.6, 0.45, 0]}
  - {name: object, cylinder: [0.03, 0.2], mass: 0.3, rests_on: counter}
actors:
  - {name: ada, do: [fetch: {what: object, to: bo}]}
  - {name: bo, at: [-1, 0, -2], facing: [0, 0, 0], do: [receive: ada]}
)"));
  run.run();
  Tick last = 0;
  for (const auto& [who, phase] : {std::pair("ada", "offered"),
                                   {"bo", "reach"},
                                   {"bo", "contact"},
                                   {"bo", "grasped"},
                                   {"ada", "released"}}) {
    CAPTURE(phase);
    const Event* event = run.event(who, phase, "object");
    REQUIRE(event != nullptr);
    CHECK(event->tick > last);
    last = event->tick;
  }
  CHECK(std::get<std::string>(run.event("ada", "released", "object")->details.at(0).second) ==
        "bo");
  CHECK(holds(run, "bo"));
  CHECK(run.event("bo", "offered", "object") == nullptr);
}

TEST_CASE("She picks up an offer that is dropped as she reaches for it") {
  int left_standing = 0;
  for (int ticks = 0; ticks < 6; ++ticks) {
    CAPTURE(ticks);
    Scenario run(meeting("receive: {from: user, to: table}", offers));
    run_until(run, "ada", "reach");
    TakenOver user(run);
    user.keep_still(seconds_at(ticks));
    user.open_hand();
    user.move_hand({0.1f, 0, 0.3f}, 0.3);
    user.keep_still_until([&] { return run.ended(); });
    CHECK(run.outcome().state == TaskState::done);
    left_standing += is_on(run, "object", "table") ? 1 : 0;
  }
  CHECK(left_standing >= 5);  // A tall bottle that has slipped in her hand may topple.
}

TEST_CASE("Once she is reaching for an offer") {
  Scenario run(meeting("receive: {from: user, to: table}", offers));
  run_until(run, "ada", "reach");
  TakenOver user(run);

  SECTION("she follows it if it moves") {
    user.move_hand({-0.2f, 0.12f, -0.05f}, 0.5);
    user.keep_still(2);
    CHECK(holds(run, "ada"));
  }
  SECTION("she leaves it if it is drawn back") {
    user.move_hand({0.05f, -0.3f, 0.38f}, 0.3);
    user.keep_still(3);
    CHECK(run.event("user", "withdrawn", "object") != nullptr);
    CHECK(run.event("ada", "touched", "object") == nullptr);
    CHECK(run.world().person("ada")->pose[joint(right, Limb::hand)].position.y() < 0.95f);
  }
  SECTION("she does not wrench it from a hand that keeps hold") {
    user.keep_still_until([&] { return holds(run, "ada"); });
    const Vec3 place = run.world().thing("object")->centre();
    user.keep_still(3);
    CHECK(holds(run, "user"));
    CHECK((run.world().thing("object")->centre() - place).norm() < 0.05f);
    user.move_hand({0, -0.1f, 0.45f}, 0.3);
    user.keep_still(1);
    CHECK(holds(run, "user"));
    CHECK_FALSE(holds(run, "ada"));
  }
}

TEST_CASE("She can refuse") {
  Scenario run(meeting("refuse: user", offers));
  run.run();
  CHECK(run.outcome().reason == "refused what user offered");
  CHECK(run.event("ada", "touched", "object") == nullptr);
}

TEST_CASE("With both hands full") {
  const std::string fill = "fetch: one, fetch: two, ";
  SECTION("she sets one thing down if she has somewhere to") {
    Scenario run(meeting(fill + "receive: {from: user, to: table}", offers));
    run.run();
    CHECK(is_on(run, "object", "table"));
    CHECK(holds(run, "ada", "two"));
  }
  SECTION("she declines if she has not") {
    Scenario run(meeting(fill + "receive: user", offers));
    run.run();
    CHECK(run.outcome(2).reason == "both hands are full");
    CHECK(holds(run, "user"));
  }
}

TEST_CASE("She keeps hold of what she offers until it is taken") {
  Scenario run(meeting("fetch: {what: one, to: user}", "watch: {at: ada, seconds: 60}"));
  run.run();
  CHECK(run.event("ada", "offered", "one") != nullptr);
  CHECK(run.outcome().reason == "user did not take one");
  CHECK(holds(run, "ada", "one"));
}

TEST_CASE("Keeping house") {
  const std::string keeps = "keep_house: {with: user, to: table, home: counter}";
  SECTION("she puts back what has stood on the table") {
    Scenario run(meeting("find: one, " + keeps, "wait: 1"));
    run.run();
    CHECK((is_on(run, "one", "counter") || is_on(run, "two", "counter")));
  }
  SECTION("she brings the guest what they let fall") {
    Scenario run(meeting(keeps, "pick_up: object, watch: {at: ada, seconds: 60}"));
    run.run_for(6);
    TakenOver user(run);
    user.open_hand();
    user.move_hand({0.15f, -0.2f, 0.1f}, 0.4);
    user.keep_still_until([&] { return run.event("ada", "offered", "object") != nullptr; });
    CHECK(holds(run, "ada"));
    user.keep_still_until([&] { return run.ended(); });
    CHECK(is_on(run, "object", "counter"));
  }
  SECTION("she brings something to an open palm") {
    Scenario run(meeting("find: one, " + keeps, "wait: 1"));
    run.run_for(3);
    TakenOver user(run);
    user.open_hand();
    user.turn_palm_up();
    user.move_hand({-0.05f, 0.3f, -0.42f}, 0.6);
    user.keep_still(11);
    CHECK(std::ranges::count(run.events(), "offered", &Event::kind) > 0);
  }
}
