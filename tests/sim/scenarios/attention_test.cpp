#include <fmt/format.h>

#include <utility>

#include "tests/support/catch.hpp"
#include "tests/support/scenario.hpp"

namespace umwelt {
namespace {

using test::Scenario;

Vec3 line_of(const Scenario& run, Joint part) {
  return run.world().people[0].pose[part].rotation * forward();
}
Vec3 gaze(const Scenario& run) { return line_of(run, joint(left, Limb::eye)); }

float angle_deg(const Vec3& a, const Vec3& b) {
  return degrees(std::atan2(a.cross(b).norm(), a.dot(b)));
}

float gaze_error_deg(const Scenario& run, const Vec3& point) {
  return angle_deg(gaze(run), point - between_eyes(run.world().people[0].pose).position);
}

/// The user stands behind her and brings a hand forward to `fingertips`, and back.
void reach_from_behind(Scenario& run, const Vec3& fingertips) {
  for (int tick = 0; tick < 135; ++tick) {
    const float out =
        smoothstep(0, 60, static_cast<float>(tick)) - smoothstep(75, 120, static_cast<float>(tick));
    Input input{{true, {{0.2f, 1.63f, 0.7f}}}};
    input.tracking.hands[right] = {
        true, {fingertips + Vec3(0, 0, 0.18f + 0.2f * (1 - out))}, curled_hand(0)};
    run.step(input);
  }
}

TEST_CASE(
    "Tapped on the shoulder from behind, she turns round; not if the hand stops short or she is "
    "numb") {
  const auto [short_m, feels] =
      GENERATE(std::pair(0.0f, true), std::pair(0.08f, true), std::pair(0.0f, false));
  Scenario run(fmt::format(R"(format: 1
actors: [{{name: ada, senses: {{hearing: false, touch: {}}}, do: [wait: 9]}}]
user: {{at: [0.2, 0, 0.7]}})",
                           feels));
  const Vec3 shoulder = run.world().people[0].pose[joint(right, Limb::upper_arm)].position;
  reach_from_behind(run, shoulder + Vec3(-0.03f, 0, 0.04f + short_m));
  run.run_for(1.5);

  const bool touched = feels && short_m == 0;
  const Event* touch = run.event("ada", "touched", "user");
  REQUIRE((touch != nullptr) == touched);
  CHECK((run.event("ada", "saw", "user") != nullptr) == touched);
  if (!touched) return;
  const auto& part = std::get<std::string>(touch->details[0].second);
  CHECK((part == "rightUpperArm" || part == "upperChest"));
  CHECK(gaze_error_deg(run, between_eyes(run.world().user()->pose).position) < 15);
  CHECK(std::abs(yaw_of(run.world().people[0].ground.rotation * forward())) > radians(90));
}

TEST_CASE("Every part of her feels a touch, and the ground under her feet is none") {
  const auto [height_m, part] = GENERATE(std::pair(1.62f, "head"), std::pair(0.98f, "hips"),
                                         std::pair(0.68f, "UpperLeg"), std::pair(0.3f, "LowerLeg"));
  Scenario run(fmt::format(R"(format: 1
things: [{{name: rod, box: [0.24, 0.02, 0.02], at: [0, {0}, -0.6]}}]
actors: [{{name: ada, attention: false, senses: {{vision: false}}, do: [wait: 2]}}]
timeline: [{{time: 0.5, move: rod, to: [0, {0}, 0], seconds: 0.06}}])",
                           height_m));
  run.run();
  const Event* touch = run.event("ada", "touched", "rod");
  REQUIRE(touch);
  const auto& touched = std::get<std::string>(touch->details[0].second);
  CAPTURE(touched, part);
  CHECK(touched.ends_with(part));
  CHECK(run.event("ada", "touched", "floor") == nullptr);
}

TEST_CASE("She bumps into glass that she cannot see, and goes round it") {
  Scenario run(R"(format: 1
things: [{name: pane, box: [1.6, 2.2, 0.02], at: [0, 1.1, -2], material: glass}]
actors: [{name: ada, do: [walk_to: [0, 0, -4]]}])");
  run.run();
  CHECK(run.event("ada", "saw", "pane") == nullptr);
  CHECK(run.event("ada", "touched", "pane") != nullptr);
  CHECK(run.outcome().state == TaskState::done);
}

TEST_CASE("Motion at the edge of sight draws her eyes, unless she is watching something") {
  const bool idle = GENERATE(true, false);
  Scenario run(fmt::format(R"(format: 1
things: [{{name: cart, box: [0.4, 0.4, 0.4], mass: 2, at: [2.8, 0.2, -3]}}]
actors: [{{name: ada, do: [watch: {{at: [0, 1, -4], seconds: {}}}, wait: 9]}}]
timeline: [{{time: 4, move: cart, to: [2.8, 0.2, -5], seconds: 2}}])",
                           idle ? 4.3 : 9));
  run.run_for(5.2);
  CHECK((gaze_error_deg(run, run.world().thing("cart")->centre()) < 5) == idle);
}

TEST_CASE("At ease she mostly meets a near face, and looks about too, at human speeds") {
  Scenario run(R"(format: 1
things: [{name: toy, sphere: 0.15, mass: 1, at: [-2.6, 0.15, 0.6]}]
actors: [{name: ada, do: [wait: 40]}]
user: {at: [0.3, 0, -1.4], facing: [0, 0, 0]})");
  int on_face = 0;
  int shifts = 0;
  float eye_step_deg = 0;
  float head_step_deg = 0;
  Vec3 eye = gaze(run);
  Vec3 head = line_of(run, Joint::head);
  bool shifting = false;
  run.run([&] {
    const float step_deg = angle_deg(std::exchange(eye, gaze(run)), gaze(run));
    eye_step_deg = std::max(eye_step_deg, step_deg);
    head_step_deg = std::max(
        head_step_deg,
        angle_deg(std::exchange(head, line_of(run, Joint::head)), line_of(run, Joint::head)));
    shifts += !std::exchange(shifting, step_deg > 1) && shifting ? 1 : 0;
    on_face += gaze_error_deg(run, between_eyes(run.world().user()->pose).position) < 6 ? 1 : 0;
  });
  const double share = on_face / static_cast<double>(run.world().tick);
  CHECK((share > 0.5 && share < 0.9));
  CHECK((shifts > 10 && shifts < 80));
  CHECK(eye_step_deg * ticks_per_second < 700);
  CHECK(head_step_deg * ticks_per_second < 400);
  // It lies outside her view while she looks ahead.
  CHECK(run.event("ada", "saw", "toy") != nullptr);
}

TEST_CASE("A clap behind her turns her round, unless she is deaf or watching something") {
  const auto [keys, turns] = GENERATE(
      std::pair("do: [wait: 9]", true), std::pair("senses: {hearing: false}, do: [wait: 9]", false),
      std::pair("do: [watch: {at: [0, 1, -3], seconds: 9}]", false));
  Scenario run(fmt::format(R"(format: 1
things: [{{name: box, box: [0.3, 1.4, 0.3], at: [1, 0.7, 4]}}]
actors: [{{name: ada, {}}}]
timeline: [{{time: 0.2, sound: clap, at: [1, 1.5, 4]}}])",
                           keys));
  run.run_for(2);
  CHECK((run.event("ada", "saw", "box") != nullptr) == turns);
}

TEST_CASE("A knock tells her which of two like hiding places to search first") {
  const float x = GENERATE(-3.0f, 3.0f);
  const auto seconds_to_find = [&](float knock_x) {
    Scenario run(fmt::format(R"(format: 1
floor: [10, 10]
things:
  - {{name: west, box: [2, 2.2, 0.1], at: [-2.5, 1.1, -2.5], yaw: 45}}
  - {{name: east, box: [2, 2.2, 0.1], at: [2.5, 1.1, -2.5], yaw: -45}}
actors: [{{name: ada, do: [wait: 1, find: user]}}]
user: {{at: [{}, 0, -3]}}
timeline: [{{time: 1.2, sound: knock, at: [{}, 1, -3]}}])",
                             x, knock_x));
    run.run();
    REQUIRE(run.outcome(1).state == TaskState::done);
    return seconds_at(run.outcome(1).ended);
  };
  CHECK(seconds_to_find(x) + 2 < seconds_to_find(-x));
}

TEST_CASE("Without attention she looks only where her task has her look") {
  Scenario run("format: 1\nactors: [{name: ada, attention: false, do: [wait: 15]}]");
  run.run([&] { REQUIRE(std::abs(yaw_of(gaze(run))) < radians(2)); });
}

TEST_CASE("She goes up to a crate before she takes it for empty") {
  Scenario run(R"(format: 1
floor: [5, 5]
things:
  - {name: table, prop: table, at: [0, 0, -1.3]}
  - {name: crate, prop: crate, rests_on: table, at: [0, -1.2]}
  - {name: toy, sphere: 0.025, mass: 0.05, rests_on: crate, at: [0, -1.05]}
actors: [{name: ada, knows: all, do: [find: toy]}])");
  run.run();
  CHECK(run.outcome().state == TaskState::done);
}

TEST_CASE("Told to hide in a place that is new to her, she looks round for cover") {
  const bool has_cover = GENERATE(true, false);
  Scenario run(fmt::format(R"(format: 1
things: [{{name: wall, box: [3, {0}, 0.2], at: [1, 0, 2.5]}}]
actors: [{{name: ada, do: [hide: {{from: user, seconds: 1}}]}}]
user: {{at: [0, 0, -3], facing: [0, 0, 0]}})",
                           has_cover ? 5 : 0.2));
  run.run();
  CHECK((run.outcome().state == TaskState::done) == has_cover);
  CHECK((run.world().people[0].ground.position.z() > 2.6f) == has_cover);
}

TEST_CASE("She finds whoever hides, and then hides where they cannot see her") {
  Scenario run(load_scene("hide_and_seek"));
  run.run();
  CHECK(run.outcome(1).state == TaskState::done);
  CHECK(run.outcome(4).state == TaskState::done);

  std::vector<Surface> things;
  for (const auto& [thing, pose] : run.world().things)
    things.push_back({thing->id, thing->shape.get(), pose});
  const Vec3 eyes = between_eyes(run.world().user()->pose).position;
  for (const Transform& part : run.world().people[0].pose.joints) {
    const Vec3 way = part.position - eyes;
    REQUIRE(cast(things, eyes, way.normalized(), way.norm()));
  }
}

}  // namespace
}  // namespace umwelt
