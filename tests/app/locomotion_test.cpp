#include "app/headset/locomotion.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/tracked_user.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

constexpr const char* counter_with_mug =
    "  - {name: counter, box: [1, 0.9, 0.5], at: [0, 0.45, -0.55]}\n"
    "  - {name: mug, prop: mug, mass: 0.3, rests_on: counter, yaw: 180}\n";

/// Stands at the origin, and makes each move as it falls due.
struct Traveller {
  void wait(double seconds) {
    for (int i = 0; i < seconds * 90; ++i) {
      frame.time_s += 1.0 / 90;
      locomotion.heed(frame, run.world(), settings);
      Diagram diagram;
      locomotion.draw(diagram);
      const std::optional<Transform> move = locomotion.take_move();
      if (!move) continue;
      moves.push_back(*move);
      was_dark = !diagram.slates.empty() && diagram.slates.back().tiles[0].plate.opacity == 1;
    }
  }
  void push(Side side, const Vec2& stick) {
    frame.pointers[side] = {{0, 1.2f, -0.3f}, 0, forward(), stick};
    wait(0.3);
  }
  void point(float aside_m, bool palm_up, float press) {
    TrackedHand& hand = frame.input.tracking.hands[right];
    hand = {true, {{aside_m, 1.2f, -0.35f}, about_z(palm_up ? pi : 0)}, curled_hand(1)};
    hand.shape[index_finger] = curled_finger(index_finger, press);
    frame.pointers[right] = {hand.wrist.position, press};
    wait(0.5);
  }

  Scenario run{"user: {}"};
  Settings settings;
  HeadsetFrame frame{.input = {{true, {{0.1f, 1.6f, 0}}}}};
  Locomotion locomotion{0};
  std::vector<Transform> moves;
  bool was_dark = false;
};

}  // namespace

TEST_CASE("One lands only on level floor, in sight, with room to stand", "[teleport]") {
  const auto arc_in = [](const std::string& text) {
    return throw_arc({{0, 1.2f, 0}, forward()}, {0, 1.6f, 0}, 0, Scenario(text).world());
  };
  const Vec3 spot = arc_in("user: {}").points.back();
  REQUIRE(spot.z() == Approx(-3.6f).margin(0.1));
  const auto [scene, can_land] = GENERATE(table<std::string, bool>(
      {{"things: [{name: rug, box: [2, 0.02, 2], at: [0, 0.01, -3.6]}]", true},
       {"things: [{name: ball, sphere: 0.1, mass: 0.1, at: [0, 0.1, -3.6]}]", true},
       {"things: [{name: step, box: [2, 0.2, 2], at: [0, 0.1, -3.6]}]", false},
       {"things: [{name: wall, box: [2, 2, 0.1], at: [0, 1, -2]}]", false},
       {"things: [{name: wall, box: [0.1, 2, 2], at: [0.2, 1, -3.6]}]", false},
       {"things: [{name: top, box: [2, 0.04, 0.6], at: [0, 0.8, -3.6]}]", false},
       {"things: [{name: sign, box: [2, 0.4, 0.1], at: [0, 1.6, -2]}]", false},
       {"actors: [{name: ada, at: [0.3, 0, -3.6]}]", false},
       {"crowds: [{name: queue, count: 1, area: [[-0.3, -3.9], [0.3, -3.3]], goal: [[4, 4], [6, "
        "6]]}]",
        false},
       {"floor: [6, 6]", false},
       {"floor: [7.3, 7.3]", false}}));
  CAPTURE(scene);
  CHECK(arc_in(scene).can_land == can_land);
}

TEST_CASE("The main hand's stick teleports as it is let go, in the dark", "[teleport]") {
  Traveller user;
  user.settings.left_handed = GENERATE(false, true);
  for (const Side side : {other(user.settings.main_hand()), user.settings.main_hand()}) {
    for (const Vec2& stick : {Vec2(0, 0), Vec2(0, 1), Vec2(1, 0)}) {
      if (side == user.settings.main_hand() || stick.x() == 0) user.push(side, stick);
    }
    CHECK(user.moves.empty());
    user.push(side, {0, 0});
  }
  REQUIRE(user.moves.size() == 1);
  CHECK((user.moves[0] * user.frame.input.tracking.head.position - Vec3(0, 1.6f, -3.9f)).norm() <
        0.1f);
  CHECK(user.was_dark);
}

TEST_CASE("A controller that is lost while it aims goes nowhere", "[teleport]") {
  Traveller user;
  user.push(right, {0, 0});
  user.push(right, {0, 1});
  user.frame.pointers = {};
  user.wait(0.1);
  user.push(right, {0, 0});
  CHECK(user.moves.empty());
}

TEST_CASE("A flick turns once, about the head", "[teleport]") {
  Traveller user;
  user.settings.snap_turn_deg = 45;
  for (const float x : {0.0f, 1.0f, 0.6f, 1.0f, 0.0f}) user.push(left, {x, 0});
  REQUIRE(user.moves.size() == 1);
  const Transform& head = user.frame.input.tracking.head;
  CHECK((user.moves[0] * head.position).isApprox(head.position));
  CHECK(degrees(facing_of(user.moves[0].rotation)) == Approx(-45));
}

TEST_CASE("A bare hand that points palm up teleports at a pinch, or far aside turns",
          "[teleport]") {
  Traveller user;
  for (const float press : {0.0f, 1.0f}) user.point(0.24f, false, press);
  CHECK(user.moves.empty());
  for (const float press : {0.0f, 1.0f}) user.point(0.24f, true, press);
  REQUIRE(user.moves.size() == 1);
  CHECK(user.moves[0].position.z() < -2);
  for (const float press : {0.0f, 1.0f}) user.point(-0.4f, true, press);
  REQUIRE(user.moves.size() == 2);
  CHECK(degrees(facing_of(user.moves[1].rotation)) == Approx(30));
}

TEST_CASE("What is held comes along, and is not thrown", "[teleport]") {
  const Transform move = GENERATE(Transform{{3, 0, 2}}, Transform{.rotation = about_y(radians(90))},
                                  Transform{.rotation = about_y(radians(30))});
  TrackedUser user(counter_with_mug);
  const Vec3 above = user.place_of("mug") + up() * 0.4f;
  user.take(right, user.place_of("mug"));
  user.move({right, above, 1}, 0.5);
  user.move({right, above, 1}, 0.2);
  const Vec3 expected = move * user.place_of("mug");

  user.tracker = [&](const Tracking& tracking) { return transformed(move, tracking); };
  user.run.step({user.tracker({true, {{0, 1.6f, 0}}, user.hands}), true});
  CHECK((user.place_of("mug") - expected).norm() < 0.005f);
  user.move({right, above, 1}, GENERATE(0.02, 1.0));
  CHECK(user.holds(right));
  CHECK((user.place_of("mug") - expected).norm() < 0.005f);
  user.move({right, above, 0}, 0.05);
  user.move({right, above, 0}, 0.15);
  CHECK_FALSE(user.holds(right));
  CHECK(horizontal(user.place_of("mug") - expected).norm() < 0.08f);
}

TEST_CASE("What is held arrives short of what stands in its way, and flings nothing",
          "[teleport]") {
  // The mug is held 1.1 m up, and would arrive at (3, 1.1, -0.55).
  const std::string obstacle = GENERATE(
      "  - {name: it, box: [2, 2, 0.05], at: [3, 1, -0.4]}\n",
      "  - {name: it, box: [2, 2, 1], at: [3, 1, -0.9]}\n",
      "  - {name: it, box: [1, 1.12, 0.5], at: [3, 0.56, -0.65]}\n",
      "  - {name: shelf, box: [1, 1, 0.5], at: [3, 0.5, -0.65]}\n"
      "  - {name: it, box: [0.1, 0.2, 0.1], mass: 0.1, rests_on: shelf, at: [3, -0.55]}\n",
      // In the way of the empty hand.
      "  - {name: shelf, box: [1, 1, 0.5], at: [3, 0.5, -0.65]}\n"
      "  - {name: it, box: [0.1, 0.2, 0.1], mass: 0.1, rests_on: shelf, at: [2.7, -0.55]}\n");
  CAPTURE(obstacle);
  TrackedUser user(counter_with_mug + obstacle);
  const HandGoal holding{right, {0, 1.1f, -0.55f}, 1};
  const HandGoal empty{left, {-0.3f, 1.1f, -0.55f}, 0};
  user.take(right, user.place_of("mug"));
  user.move({holding, empty}, 0.6);
  const Vec3 stood_at = user.place_of("it");

  user.tracker = [](const Tracking& tracking) { return transformed({{3, 0, 0}}, tracking); };
  user.run.step({user.tracker({true, {{0, 1.6f, 0}}, user.hands}), true});
  const Vec3 arrived_at = user.place_of("mug");
  user.move({holding, empty}, 1);
  CHECK(user.holds(right));
  CHECK(arrived_at.x() == Approx(3).margin(0.05));
  CHECK((user.place_of("mug") - arrived_at).norm() < 0.02f);
  CHECK((user.place_of("it") - stood_at).norm() < 0.03f);
  const bool is_wall = stood_at.y() == 1;
  if (is_wall) CHECK(arrived_at.z() > -0.4f);
}

TEST_CASE("A fist that is turned through someone's head strikes no blow", "[teleport]") {
  Scenario run("actors: [{name: ada, at: [-0.2, 0, -0.6], facing: [0, 0, 0]}]\nuser: {}");
  Tracking tracking{true, {{0, 1.6f, 0}}};
  tracking.hands[right] = {true, {{0.1f, 1.55f, -0.5f}}, curled_hand(1)};
  for (int tick = 0; tick < 60; ++tick) {
    const bool turns = tick == 30 || tick == 31;
    if (turns) tracking = transformed({.rotation = about_y(radians(30))}, tracking);
    run.step({tracking, turns});
  }
  CHECK(run.event("user", "hit", "ada") == nullptr);
}
