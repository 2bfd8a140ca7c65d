#include <fmt/format.h>

#include "audio/acoustics/soundscape.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scenario.hpp"
#include "world/mounting.hpp"

namespace umwelt {
namespace {

using namespace test;

float travel(const Scenario& run, std::string_view name = "door") {
  const ThingState& state = *run.world().thing(name);
  return state.thing->mounting->travel_at(state.pose);
}

/// A user before a door at the origin, whose head and right hand the test moves.
struct AtADoor {
  explicit AtADoor(std::string_view hinge)
      : run(fmt::format(
            "things: [{{name: door, prop: door, hinge: {}}}]\nuser: {{at: [0, 0, 0.7]}}", hinge)) {}

  void move(const Vec3& wrist, float curl, double seconds) {
    const TrackedHand to{true, {wrist, rotation}, curled_hand(curl)};
    const TrackedHand from = hand.tracked ? hand : to;
    const auto ticks = static_cast<float>(ticks_in(seconds));
    for (Tick tick = 1; tick <= ticks_in(seconds); ++tick) {
      const float t = smoothstep(0, ticks, static_cast<float>(tick));
      hand = {true, mix(from.wrist, to.wrist, t), mix(from.shape, to.shape, t)};
      run.step({{true, {head}, {TrackedHand{}, hand}}});
    }
  }

  Scenario run;
  Vec3 head{0.2f, 1.63f, 0.7f};
  Quat rotation = about_x(radians(75));
  TrackedHand hand;
};

TEST_CASE("The user's hand swings a door where it touches it, and rests on a locked one") {
  const auto pushed_rad = [](std::string_view hinge, float x) {
    AtADoor at(hinge);
    at.move({x, 1.35f, 0.3f}, 0, 0.3);
    at.move({x, 1.35f, -0.05f}, 0, 1.5);
    return std::pair(travel(at.run),
                     at.run.world().user()->pose[joint(right, Limb::hand)].position.z());
  };
  CHECK(pushed_rad("left", 0.25f).first > radians(8));
  CHECK(pushed_rad("right", -0.25f).first < radians(-8));
  // The same way, nearer the hinge, is a wider angle.
  CHECK(pushed_rad("left", -0.1f).first > 1.4f * pushed_rad("left", 0.25f).first);
  const auto [locked_rad, wrist_z] = pushed_rad("{range: 0}", 0.25f);
  CHECK(std::abs(locked_rad) < 1e-4f);
  CHECK(wrist_z > 0.03f);
}

TEST_CASE("The user pulls a door by its handle, and feels a locked one hold") {
  const bool locked = GENERATE(false, true);
  AtADoor at(locked ? "{range: 0}" : "left");
  at.rotation = about_y(radians(-35)) * about_z(-pi / 2);
  const Vec3 wrist = Vec3(0.365f, 1.05f, 0.1f) - at.rotation * Vec3(0, -0.04f, -0.09f);
  at.move(wrist + Vec3(0.1f, 0, 0.12f), 0, 0.3);
  at.move(wrist, 0, 0.5);
  at.move(wrist, 1, 0.2);
  at.move(wrist, 1, 0.5);
  REQUIRE(at.run.event("user", "grasped", "door") != nullptr);
  at.move(wrist + Vec3(-0.04f, 0, 0.2f), 1, 1);
  at.move(wrist + Vec3(-0.04f, 0, 0.2f), 1, 0.5);
  const float load_n = at.run.world().user()->hands[right].load_n.norm();
  CAPTURE(locked, travel(at.run), load_n);
  CHECK((locked ? load_n > 40 : travel(at.run) < radians(-9)));
}

TEST_CASE("The user's body pushes a door out of its way") {
  AtADoor at("left");
  for (int step = 0; step < 150; ++step) {
    at.head.z() -= 0.008f;
    at.move(at.head + Vec3(0.2f, -0.8f, 0.2f), 0, tick_s);
  }
  CHECK(travel(at.run) > radians(55));
}

TEST_CASE("A door keeps to its range when struck, and its spring shuts it in its time") {
  Scenario run(R"(things:
  - {name: door, prop: door, hinge: {range: 60}}
  - {name: ball, sphere: 0.15, mass: 8, at: [0.3, 0.6, 1]}
  - {name: sprung, prop: door, at: [3, 0, 0], hinge: {range: -90, open: -90, spring: 2}}
  - {name: drawer, box: [0.4, 0.2, 0.5], at: [-3, 1, 0], slider: {axis: z, range: 0.3, open: 0.3, spring: 1}}
timeline: [{time: 0, move: ball, to: [0.3, 0.6, -0.6], seconds: 0.8}])");
  run.run_for(1);
  CHECK(travel(run, "sprung") < radians(-30));
  run.run_for(2);
  CHECK(std::abs(travel(run) - radians(60)) < radians(1));
  CHECK(std::abs(travel(run, "sprung")) < 1e-3f);
  CHECK((run.world().thing("drawer")->centre() - Vec3(-3, 1, 0)).norm() < 1e-3f);
}

TEST_CASE("A door or a mover that comes at someone stops at them") {
  Scenario run(R"(things:
  - {name: door, prop: door, hinge: {range: -100, open: -100, spring: 2}}
  - {name: cart, box: [0.6, 1, 0.6], at: [2, 0.51, -2], mover: {to: [2, 0.51, 3], seconds: 5}}
actors: [{name: ada, at: [0.1, 0, 0.45], senses: {touch: false}}]
user: {at: [2, 0, 0]})");
  run.run_for(4);
  CHECK(travel(run) < radians(-40));
  CHECK((run.world().people[0].ground.position - Vec3(0.1f, 0, 0.45f)).norm() < 0.15f);
  CHECK(run.world().thing("cart")->centre().z() < -0.38f);
  CHECK(run.world().thing("cart")->centre().z() > -0.7f);
}

TEST_CASE("A mover goes there and back, carrying one thing and pushing another") {
  Scenario run(R"(things:
  - {name: cart, box: [0.6, 0.3, 0.6], at: [0, 0.15, 0], mover: {to: [2, 0.15, 0], seconds: 3, pause: 0.5}}
  - {name: mug, prop: mug, mass: 0.2, rests_on: cart}
  - {name: crate, box: [0.2, 0.2, 0.2], mass: 1, at: [1, 0.1, 0]})");
  const auto x_of = [&](std::string_view name) {
    return run.world().thing(name)->pose.position.x();
  };
  run.run_for(3.8);
  CHECK(std::abs(x_of("cart") - 2) < 1e-3f);
  CHECK(std::abs(x_of("mug") - 2) < 0.02f);
  run.run_for(3.4);
  CHECK(std::abs(x_of("cart")) < 1e-3f);
  CHECK(std::abs(x_of("mug")) < 0.02f);
  CHECK(x_of("crate") > 2.39f);
}

TEST_CASE("A shut door muffles as its wall does, and shutting it never raises the level") {
  const auto level_db = [](std::string_view filling, const Vec3& ear) {
    Scenario run(fmt::format(R"(floor: [8, 8]
things:
  - {{name: west, box: [30, 2.4, 0.12], at: [-15.46, 1.2, 0]}}
  - {{name: east, box: [30, 2.4, 0.12], at: [15.46, 1.2, 0]}}
  - {{name: roof, box: [60, 0.1, 60], at: [0, 2.45, 0]}}
  - {{name: door, box: [0.9, 2.38, 0.04], at: [0, 1.2, 0]{}}}
timeline: [{{time: 0, sound: alarm, at: [0.2, 1.5, -2], db: 90}}])",
                             filling));
    run.run_for(0.1);
    const Soundscape& air = run.simulation().soundscape();
    const Passage passage = air.passage(air.emissions().front(), 0, ear, 1);
    return 10 * std::log10(passage.open.gain[1] + passage.through.gain[1]);
  };
  for (const Vec3& ear : {Vec3(0, 1.6f, 2), Vec3(2, 1.6f, 1.5f), Vec3(-1.5f, 1.6f, 2)}) {
    const float open_db = level_db(", hinge: {open: 90}", ear);
    float last_db = open_db;
    for (const int open_deg : {60, 30, 10, 0}) {
      const float now_db = level_db(fmt::format(", hinge: {{open: {}}}", open_deg), ear);
      CAPTURE(ear.x(), open_deg);
      CHECK(now_db < last_db + 0.5f);
      last_db = now_db;
    }
    CHECK(last_db < open_db - 15);
    CHECK(std::abs(last_db - level_db("", ear)) < 0.1f);
  }
}

TEST_CASE("Mistakes in mountings and in entries that wait for a button are named") {
  const auto refused = [](std::string_view keys, std::string_view entry,
                          std::string_view expected) {
    check_refused(
        [&] {
          return parse_scene(
              fmt::format("things: [{{name: it, box: [1, 2, 0.1], {}}}, {{name: b, sphere: 0.02, "
                          "button: true}}]\ntimeline: [{}]",
                          keys, entry));
        },
        expected);
  };
  refused("hinge: lft", "", "left");
  refused("hinge: {rnage: 3}", "", "did you mean `range`");
  refused("hinge: {range: [10, 90]}", "", "since 0 is shut");
  refused("hinge: {range: 90, open: -5}", "", "`open`");
  refused("hinge: {axis: [0, 0, 0]}", "", "no direction");
  refused("slider: 2", "", "`true`, or have keys");
  refused("hinge: left, slider: true", "", "cannot have `slider` too");
  refused("mover: true", "", "{to: [x, y, z]}");
  refused("mover: {path: []}", "", "at least one point");
  refused("hinge: left", "{time: 1, move: it, to: [0, 0, 1]}", "can only remove it");
  refused("mass: 1", "{on: it, remove: b}", "is no button");
  refused("mass: 1", "{on: b, time: 2, remove: it}", "not both");
  refused("mass: 1", "{time: 2, delay: 1, remove: it}", "goes with `on`");
  refused("mass: 1", "{on: b, resize: it, by: 2}", "cannot wait");
}

}  // namespace
}  // namespace umwelt
