#include "tests/support/catch.hpp"
#include "tests/support/terrain_trial.hpp"

namespace umwelt {
namespace {

using namespace test;

void check_went_cleanly(const TerrainTrial& trial) {
  CAPTURE(trial.reason, name_of(trial.deepest_part));
  CHECK(trial.crossed());
  CHECK(trial.deepest_m < 0.03f);
  CHECK(trial.longest_move_m < 0.1f);
}

TEST_CASE("She crosses stones that she has never seen, with every planted foot on one") {
  const int seed = GENERATE(range(0, 6));
  CAPTURE(seed);
  check_went_cleanly(try_terrain(stone_field(seed)));
}

TEST_CASE("A gap that is too wide is refused, with its width") {
  const TerrainTrial trial = try_terrain(GENERATE(ditch(2), stone_field(0, 2)));
  CAPTURE(trial.reason);
  CHECK(!trial.arrived);
  CHECK(trial.reason.find(" m is too wide to jump") != std::string::npos);
  CHECK(trial.missteps == 0);
}

TEST_CASE("She chooses the move by the measures, and says which") {
  const std::string body = GENERATE("height: 1.55", "height: 1.9, knows: all");
  const auto [scene, words] = GENERATE_COPY(table<std::string, std::string>({
      {hurdle(0.2f, body), "stepping over something 0.2 m high"},
      {hurdle(0.33f, body), "stepping over something 0.3 m high"},
      {beam(1.4f, body), "ducking under something 1.4 m up"},
      {ditch(0.9f, body), "jumping across a gap"},
      {block(0.6f, body), "climbing onto something 0.6 m high"},
  }));
  CAPTURE(body, words);
  const TerrainTrial trial = try_terrain(scene);
  CHECK(trial.says(words));
  check_went_cleanly(trial);
}

TEST_CASE("What is too high to climb, or too low to duck, stops her") {
  const TerrainTrial trial = try_terrain(GENERATE(block(1.3f), hurdle(0.8f), beam(0.9f)));
  CHECK(!trial.arrived);
  CHECK(trial.reason.starts_with("no way"));
  CHECK(trial.deepest_m < 0.03f);
}

TEST_CASE("She goes round a short hurdle, and over a long one") {
  const float length_m = GENERATE(1.5f, 14.0f);
  const TerrainTrial trial = try_terrain(
      fmt::format("things: [{{name: it, box: [{}, 0.4, 0.1], at: [0, 0.2, 0]}}]\n"
                  "actors: [{{name: ada, at: [0, 0, 3], knows: all, do: [walk_to: [0, 0, -3]]}}]",
                  length_m));
  CHECK(trial.says("stepping over") == (length_m > 2));
  check_went_cleanly(trial);
}

TEST_CASE("She gets past a hurdle or a beam without stopping") {
  Scenario run(GENERATE(hurdle(0.3f), beam(1.4f)));
  const PersonState& ada = run.world().people[0];
  Tick still = 0;
  Vec3 was = ada.ground.position;
  check_went_cleanly(try_terrain(run, [&](const TerrainTrial&) {
    if (std::abs(was.z()) < 2 && (ada.ground.position - was).norm() < 0.05f * tick_s) ++still;
    was = ada.ground.position;
  }));
  CHECK(still < ticks_in(0.15));
}

TEST_CASE("She climbs up or jumps down a pile of boxes to another storey") {
  const bool is_up = GENERATE(true, false);
  const char* top = "[0, 1.5, -2.8]";
  const char* bottom = "[0, 0, 3]";
  const TerrainTrial trial = try_terrain(fmt::format(R"(things:
  - {{name: low, box: [2, 0.5, 1.2], at: [0, 0.25, 0]}}
  - {{name: middle, box: [2, 1, 1.2], at: [0, 0.5, -1.2]}}
  - {{name: high, box: [2, 1.5, 2], at: [0, 0.75, -2.8]}}
actors: [{{name: ada, at: {}, facing: [0, 0, 0], do: [walk_to: {}]}}])",
                                                     is_up ? bottom : top, is_up ? top : bottom));
  CHECK(trial.says(is_up ? "climbing" : "jumping down"));
  check_went_cleanly(trial);
}

TEST_CASE("Beyond a hurdle, she treads on solid stairs and not within them") {
  std::string things = "{name: it, box: [1.6, 0.4, 0.1], at: [0, 0.2, 2]}";
  for (int i = 1; i <= 8; ++i) {
    const auto stair = static_cast<float>(i);
    const float depth_m = i < 8 ? 0.28f : 2.4f;
    things += fmt::format(", {{name: s{}, box: [1.6, {}, {}], at: [0, {}, {}]}}", i, 0.18f * stair,
                          depth_m, 0.09f * stair, 0.5f - 0.28f * stair - depth_m / 2);
  }
  const TerrainTrial trial = try_terrain(passage(things, "", 1.44f));
  CAPTURE(trial.reason);
  CHECK(trial.says("stepping over"));
  CHECK(trial.crossed());
  CHECK(trial.deepest_m < 0.03f);
}

TEST_CASE("In the air, her hips fall freely") {
  Scenario run(ditch(1));
  std::vector<Vec3> flight;
  try_terrain(run, [&](const TerrainTrial&) {
    const Pose& pose = run.world().people[0].pose;
    const auto is_up = [&](Side side) {
      return pose[joint(side, Limb::toes)].position.y() > 0.07f;
    };
    if (is_up(left) && is_up(right)) flight.push_back(pose[Joint::hips].position);
  });
  REQUIRE(flight.size() > 18);
  const std::size_t half = (flight.size() - 1) / 2;
  const float half_s = static_cast<float>(half) * tick_s;
  const Vec3 acceleration_mps2 =
      (flight[0] - 2 * flight[half] + flight[2 * half]) / (half_s * half_s);
  CHECK(acceleration_mps2.y() == Approx(-9.81).margin(0.5));
  CHECK(horizontal(acceleration_mps2).norm() < 1);
}

TEST_CASE("The obstacle course takes every move") {
  Scenario run(load_scene("obstacle_course"));
  const TerrainTrial trial = try_terrain(run, [](const TerrainTrial&) {});
  for (const char* move :
       {"stepping over", "ducking", "jumping across", "climbing", "jumping down"})
    CHECK(trial.says(move));
  check_went_cleanly(trial);
}

}  // namespace
}  // namespace umwelt
