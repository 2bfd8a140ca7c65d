#include <fmt/format.h>

#include "perception/memory/belief.hpp"
#include "sim/records/event_lines.hpp"
#include "sim/records/recording.hpp"
#include "sim/records/run.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scenario.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/test_data.hpp"

namespace umwelt {
namespace {

using test::Scenario;

constexpr std::string_view blind_ada = "actors: [{name: ada, senses: {vision: false}}]\n";

float level_db(const Event& heard) { return std::get<float>(heard.details.at(0).second); }
Vec3 direction(const Event& heard) { return std::get<Vec3>(heard.details.at(1).second); }

/// The level of the loudest of the user's steps, whose head goes along -Z at this speed and height.
float loudest_step_db(float speed_mps, float head_m) {
  Scenario run("user: {}");
  float loudest_db = 0;
  for (Tick tick = 0; tick < ticks_in(5); ++tick) {
    const auto time_s = static_cast<float>(seconds_at(tick));
    const Vec3 head{0, mix(1.63f, head_m, saturate(time_s)),
                    -speed_mps * std::max(time_s - 1, 0.0f)};
    run.step({{true, {head}}});
    if (time_s < 2) continue;  // Getting down takes a step or two.
    for (const Sound& sound : run.world().sounds) loudest_db = std::max(loudest_db, sound.level_db);
  }
  return loudest_db;
}

TEST_CASE("A bell is heard when it arrives, and believed a reaction later") {
  Scenario run(fmt::format(
      "floor: [80, 80]\n{}timeline: [{{time: 1, sound: bell, at: [34.3, 1.6, 0], db: 80}}]",
      blind_ada));
  run.run_for(1.25);
  const Event* heard = run.event("ada", "heard", "bell");
  REQUIRE(heard != nullptr);
  CHECK(std::abs(seconds_at(heard->tick) - 1.1) < 0.012);
  CHECK(std::abs(level_db(*heard) - (80 - 30.7f)) < 0.6f);
  CHECK(direction(*heard).x() > 0.8f);
  CHECK(run.simulation().belief(0).sounds().empty());
  run.run_for(0.1);
  CHECK(run.simulation().belief(0).sounds().size() == 1);
}

TEST_CASE("Deafness, a high threshold and a noisy place each keep a clap unheard") {
  const auto hears = [](std::string_view hearing, float noise_db) {
    Scenario run(fmt::format(R"(background_noise: {}
actors: [{{name: ada, senses: {{vision: false, hearing: {}}}}}]
timeline: [{{time: 0, sound: clap, at: [2, 1.6, 0], db: 60}}])",
                             noise_db, hearing));
    run.run_for(0.5);
    return run.event("ada", "heard", "clap") != nullptr;
  };
  CHECK(hears("true", 30));
  CHECK_FALSE(hears("false", 30));
  CHECK_FALSE(hears("{threshold: 58}", 30));
  CHECK_FALSE(hears("true", 58));
}

TEST_CASE("She hears another's steps, a thing that falls and an alarm that someone carries") {
  const std::string scene = R"(
things: [{name: can, cylinder: [0.03, 0.1], mass: 0.2, at: [-2, 1, 0]}]
actors:
  - {name: ada, senses: {vision: false}}
  - {name: ben, at: [2, 0, -2], do: [walk_to: [2, 0, 3]]}
timeline: [{time: 3, sound: alarm, at: ben, db: 60, seconds: 4}])";
  Scenario run(scene);
  run.run_for(9);
  CHECK(run.event("ada", "heard", "footstep") != nullptr);
  CHECK(run.event("ada", "heard", "impact") != nullptr);
  CHECK(run.event("ben", "heard", "alarm") != nullptr);
  CHECK(std::ranges::count_if(run.events(), [](const Event& event) {
          return event.actor == "ada" && event.what == "alarm" && direction(event).x() > 0;
        }) >= 2);

  Scenario parallel(parse_scene(scene), 2);
  parallel.run_for(9);
  CHECK(std::ranges::equal(run.events(), parallel.events(), {}, event_line, event_line));
}

TEST_CASE("The user's steps are quieter when slow, and quieter still in a crouch") {
  const float walking_db = loudest_step_db(1.3f, 1.63f);
  const float slow_db = loudest_step_db(0.4f, 1.63f);
  const float sneaking_db = loudest_step_db(0.4f, 1.1f);
  CHECK(std::abs(walking_db - 53) < 3);
  CHECK(slow_db < walking_db - 8);
  CHECK(sneaking_db < slow_db - 6);
  CHECK(sneaking_db > 0);
}

TEST_CASE("The microphone's level is heard as the user's voice, and again in a replay") {
  const Scene scene = parse_scene(fmt::format("{}user: {{at: [2, 0, 0]}}", blind_ada));
  const auto voices_in = [](Run& run) {
    std::vector<std::string> lines;
    while (!run.is_over()) {
      const Tick tick = run.snapshot().tick;
      run.step({.microphone_db = tick < 30 || tick > 100 ? 0.0f : (tick < 50 ? 55.0f : 75.0f)});
      for (const Event& event : run.simulation()->events()) {
        if (event.what == "voice") lines.push_back(event_line(event));
      }
    }
    run.end("finished");
    return lines;
  };
  const test::Scratch scratch;
  Run live(Simulation(scene, 1), nullptr, {ticks_in(2), scratch.path(), "desktop"});
  const std::vector<std::string> heard = voices_in(live);
  CHECK(heard.size() == 3);

  Simulation again(scene, 1);
  auto user = replayed_user(read_recording(scratch.path()), scene, again.snapshot());
  Run replay(std::move(again), std::move(user), {ticks_in(2)});
  CHECK(voices_in(replay) == heard);
}

TEST_CASE("The outer wall of a real house is one wall") {
  const auto house = test::data_file("places/scenes/small_house.glb");
  if (!house) return;
  Scenario run(parse_scene(fmt::format(R"(floor: false
things: [{{name: house, model: small_house.glb}}]
{}timeline: [{{time: 0, sound: bell, at: [0, 1.6, 12], db: 110}}])",
                                       blind_ada),
                           house->parent_path()));
  run.run_for(0.5);
  const Event* heard = run.event("ada", "heard", "bell");
  REQUIRE(heard != nullptr);
  CHECK(std::abs(110 - 21.6f - level_db(*heard) - 33) < 3);
}

TEST_CASE("A bad sound on the timeline is refused, with the cause") {
  const auto refused = [](std::string_view keys, std::string_view cause) {
    test::check_refused(
        [&] { return parse_scene(fmt::format("timeline: [{{time: 1, {}}}]", keys)); }, cause);
  };
  refused("sound: bel, at: [0, 1, 0]", "did you mean `bell`?");
  refused("sound: gone.wav, at: [0, 1, 0]", "there is no file `gone.wav`");
  refused("sound: bell", "`at`");
  refused("sound: bell, at: flor", "did you mean `floor`?");
  refused("sound: bell, at: floor, db: 900", "`db`");
  refused("sound: bell, at: floor, seconds: 0", "`seconds`");
  refused("sound: bell, at: floor, loops: true", "did you mean `loop`?");
}

}  // namespace
}  // namespace umwelt
