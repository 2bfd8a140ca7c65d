#include "body/morphs.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/walk_trial.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

std::string walker(std::string_view things, std::string_view actor) {
  return fmt::format("format: 1\nfloor: [60, 60]\nthings: [{}]\nactors: [{{name: ada, {}}}]\n",
                     things, actor);
}

const Pose& pose(const Scenario& run) { return run.world().people[0].pose; }

/// How far the ball of that foot is above what is under it, less its height when standing.
float clearance_m(const Scenario& run, Side side) {
  const Vec3 ball = pose(run)[joint(side, Limb::toes)].position;
  float least_m = 9;
  for (const auto& [thing, placed] : run.world().things) {
    const auto hit = thing->shape->cast(placed.inverse() * Vec3(ball + up()), -up(), 9);
    if (hit) least_m = std::min(least_m, hit->distance_m - 1);
  }
  return least_m -
         run.world().people[0].person->skeleton.rest[joint(side, Limb::toes)].position.y();
}

}  // namespace

TEST_CASE("Steps keep Boulic's time, and a planted foot does not slip") {
  const float speed_mps = GENERATE(0.5f, 1.1f, 1.8f);
  const float height_m = GENERATE(1.5f, 1.95f);
  CAPTURE(speed_mps, height_m);
  const WalkTrial trial = try_walk(fmt::format("height: {}", height_m), speed_mps);
  CHECK(trial.slip_m < 0.01f);
  CHECK(std::abs(trial.step_time_error) < 0.08f);
}

TEST_CASE("A walk always has a foot down, and a run does not") {
  const float speed_mps = GENERATE(1.8f, 3.5f);
  Scenario run(
      walker("", fmt::format("walk_speed: {}, knows: all, do: [walk_to: [0, 0, -20]]", speed_mps)));
  FootWatch feet(run.world().people[0].person->skeleton);
  int flying = 0;
  run.run([&] {
    feet.see(pose(run), run.world().tick);
    const auto heel_y = [&](Side side) { return pose(run)[joint(side, Limb::foot)].position.y(); };
    const auto aloft = [&](Side side) {
      return clearance_m(run, side) > 0.005f && heel_y(side) > 0.1f;
    };
    flying += aloft(left) && aloft(right) ? 1 : 0;
  });
  CHECK(run.outcome().state == TaskState::done);
  CHECK(seconds_at(run.outcome().ended) < 20 / speed_mps + 3);
  CHECK(feet.slip_m < 0.01f);
  CHECK((flying > 30) == (speed_mps > 2));
  CHECK((flying == 0) == (speed_mps < 2));
}

TEST_CASE("Up a flight of stairs and down again, each foot rests on a tread") {
  std::string stairs = "{name: landing, box: [1.4, 1.02, 2], at: [0, 0.51, -3.4]}";
  for (int i = 1; i <= 5; ++i) {
    stairs += fmt::format(", {{name: step{}, box: [1.4, {}, 0.28], at: [0, {}, {}]}}", i, 0.17 * i,
                          0.085 * i, -0.86 - 0.28 * i);
  }
  Scenario run(walker(stairs, "do: [walk_to: [0, 1.02, -3.5], walk_to: [0, 0, 0.5]]"));
  float highest_m = 0;
  float deepest_m = 0;
  float worst_rest_m = 0;
  std::array<Vec3, 2> before{Vec3::Zero(), Vec3::Zero()};
  std::array<int, 2> still{};
  std::vector<long> treads{0};
  float most_behind_m = 0;
  run.run([&] {
    highest_m = std::max(highest_m, run.world().people[0].ground.position.y());
    for (const Side side : sides) {
      const Vec3 ball = pose(run)[joint(side, Limb::toes)].position;
      still[side] = (ball - before[side]).norm() < 0.0003f ? still[side] + 1 : 0;
      before[side] = ball;
      deepest_m = std::min(deepest_m, clearance_m(run, side));
      if (still[side] > 10) worst_rest_m = std::max(worst_rest_m, std::abs(clearance_m(run, side)));
      const long tread = std::lround(ball.y() / 0.17f);
      if (still[side] != 10 || tread % 6 == 0 || tread == treads.back()) continue;
      treads.push_back(tread);
      most_behind_m = std::max(most_behind_m, (run.world().people[0].ground.inverse() * ball).z());
    }
  });
  // One at a time, and with her weight over them.
  CHECK(treads == std::vector<long>{0, 1, 2, 3, 4, 5, 4, 3, 2, 1});
  CHECK(most_behind_m < 0.05f);
  CHECK(run.outcome(0).state == TaskState::done);
  CHECK(run.outcome(1).state == TaskState::done);
  CHECK(highest_m == Approx(1.02).margin(0.01));
  CHECK(deepest_m > -0.01f);
  CHECK(worst_rest_m < 0.015f);
}

TEST_CASE("On a slope, a planted foot lies along it") {
  Scratch scratch;
  const auto ramp =
      scratch.write("ramp.obj",
                    "v -1 0 -1\nv 1 0 -1\nv 1 0.8 -5\nv -1 0.8 -5\nv 1 0.8 -7\nv -1 0.8 -7\n"
                    "f 1 2 3 4\nf 4 3 5 6\n");
  Scenario run(walker(fmt::format("{{name: ramp, model: {}}}", ramp.string()),
                      "do: [walk_to: [0, 0.8, -6]]"));
  int rests = 0;
  run.run([&] {
    const Transform& toes = pose(run)[joint(left, Limb::toes)];
    if (toes.position.z() > -1.5f || toes.position.z() < -4.5f || clearance_m(run, left) > 0.005f)
      return;
    const float pitch_deg = degrees(pitch_of(toes.rotation * forward()));
    rests += std::abs(pitch_deg - degrees(std::atan(0.2f))) < 2 ? 1 : 0;
    CHECK(clearance_m(run, left) > -0.01f);
  });
  CHECK(run.outcome().state == TaskState::done);
  CHECK(rests > 40);
}

TEST_CASE("Styles show in the body, and half of one lies between") {
  struct Look {
    float hand_sweep_m;
    float head_ahead_m;
    double seconds;
  };
  const auto look_of = [](std::string_view style) {
    Scenario run(
        walker("", fmt::format("style: {}, knows: all, do: [walk_to: [0, 0, -9]]", style)));
    run.run_for(2.5);
    Box hand;
    float head_m = 0;
    for (int tick = 0; tick < 200; ++tick) {
      run.step();
      const Transform body = run.world().people[0].ground.inverse();
      hand.extend(body * pose(run)[joint(left, Limb::hand)].position);
      head_m -= (body * pose(run)[Joint::head].position).z() / 200;
    }
    run.run();
    return Look{hand.sizes().z(), head_m, seconds_at(run.outcome().ended)};
  };
  const Look plain = look_of("plain");
  const Look weary = look_of("{tired: 0.5}");
  const Look tired = look_of("tired");
  CHECK(tired.hand_sweep_m < weary.hand_sweep_m);
  CHECK(weary.hand_sweep_m < plain.hand_sweep_m);
  CHECK(tired.head_ahead_m > plain.head_ahead_m + 0.03f);
  CHECK(look_of("happy").hand_sweep_m > 1.2f * plain.hand_sweep_m);
  CHECK(look_of("brisk").seconds < 0.9 * plain.seconds);
}

TEST_CASE("At rest she breathes, blinks and shifts her weight, on feet that stay put") {
  Scenario run(walker("", "do: [wait: 25]"));
  FootWatch feet(run.world().people[0].person->skeleton);
  Box hips;
  int blinks = 0;
  bool shut = false;
  float most_chest_rad = 0;
  run.run([&] {
    feet.see(pose(run), run.world().tick);
    hips.extend(pose(run)[Joint::hips].position);
    most_chest_rad =
        std::max(most_chest_rad, pitch_of(pose(run)[Joint::upper_chest].rotation * forward()));
    const bool now = run.world().people[0].face[blink] > 0.9f;
    blinks += now && !shut ? 1 : 0;
    shut = now;
  });
  CHECK(feet.plantings.size() == 2);
  CHECK(feet.slip_m < 0.001f);
  CHECK(hips.sizes().x() > 0.03f);
  CHECK(blinks >= 4);
  CHECK(most_chest_rad > radians(0.5f));
}
