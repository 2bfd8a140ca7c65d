#include "assets/user_file.hpp"
#include "core/error.hpp"
#include "sim/records/input_log.hpp"
#include "sim/records/playback.hpp"
#include "sim/records/recording.hpp"
#include "sim/records/run.hpp"
#include "sim/records/summary.hpp"
#include "sim/records/tables.hpp"
#include "sim/scene/scene_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

using namespace umwelt;
namespace fs = std::filesystem;

namespace {

constexpr const char* scene_text = R"(
format: 1
things:
  - {name: ball, sphere: 0.05, mass: 0.1, at: [1, 1, 0]}
  - {name: crate, box: [0.4, 0.4, 0.4], at: [-2, 0.2, 0]}
actors:
  - {name: ada, at: [0, 0, -2], facing: [0, 0, 0], do: [{walk_to: [0, 0, -1]}]}
user:
  at: [0, 0, 2]
  do: [{wait: 0.5}]
  tracking: {noise: 0.01, dropouts: 2}
timeline:
  - {time: 1, remove: crate}
)";
constexpr Tick length = 130;

/// Stops as a crash would, unless `end` is called.
Run record(const fs::path& folder, std::vector<Snapshot>* history = nullptr) {
  Simulation simulation(parse_scene(scene_text), 1);
  auto user = scripted_user(simulation.scene(), simulation.snapshot());
  Run run(std::move(simulation), std::move(user), {length, folder});
  while (!run.is_over()) {
    run.step({});
    if (history != nullptr) history->push_back(run.snapshot());
  }
  return run;
}

Run replay(const fs::path& folder, const fs::path& into = {}) {
  Recording recording = read_recording(folder);
  const RunPlan plan{recording.length(), into, "", recording.checkpoint};
  Simulation simulation(load_scene((folder / run_file::scene).string()), 1);
  auto user = replayed_user(std::move(recording), simulation.scene(), simulation.snapshot());
  Run run(std::move(simulation), std::move(user), plan);
  while (!run.is_over()) run.step({});
  run.end("finished");
  return run;
}

std::string content(const fs::path& file) { return read_user_file(file); }

void cut_short(const fs::path& file, int bytes) {
  fs::resize_file(file, fs::file_size(file) - bytes);
}

}  // namespace

TEST_CASE("A replay writes the same run folder again") {
  const test::Scratch scratch;
  record(scratch.path() / "first").end("finished");
  replay(scratch.path() / "first", scratch.path() / "again");
  using namespace run_file;
  for (const char* name : {user, inputs, poses, tracks, beliefs, events, summary}) {
    CAPTURE(name);
    CHECK(content(scratch.path() / "first" / name).size() > 50);
    CHECK((content(scratch.path() / "first" / name) == content(scratch.path() / "again" / name)));
  }
}

TEST_CASE("News of the play area is replayed in its tick, exactly") {
  const test::Scratch scratch;
  const Vec2 area_m(2.1f, 3.3f);
  Run run(Simulation(parse_scene(scene_text), 1), nullptr, {4, scratch.path(), "headset"});
  for (int tick = 0; tick < 4; ++tick)
    run.step({.play_area_m = tick == 2 ? std::optional(area_m) : std::nullopt});
  run.end("finished");

  Simulation again(parse_scene(scene_text), 1);
  const auto user = replayed_user(read_recording(scratch.path()), again.scene(), again.snapshot());
  for (int tick = 0; tick < 4; ++tick) {
    const Input input = user->next(again.snapshot());
    CHECK(input.play_area_m.value_or(Vec2::Zero()) == (tick == 2 ? area_m : Vec2::Zero()));
    again.step(input);
  }
  CHECK_THROWS_AS(
      parse_input_log(R"({"tick": 1, "input": "play_area", "x": 2, "z": -1})", "inputs"),
      InputError);
}

TEST_CASE("A run cut off at any byte replays to its last checkpoint") {
  const test::Scratch scratch;
  record(scratch.path());
  cut_short(scratch.path() / run_file::user, GENERATE(1, 3, 300));
  std::ofstream(scratch.path() / run_file::inputs, std::ios::app) << R"({"t":1.4,"ti)";

  const Recording recording = read_recording(scratch.path());
  const Checkpoint saved = recording.checkpoint.value_or(Checkpoint{});
  CHECK(recording.length() > length - 15);
  CHECK(saved.tick == ticks_per_second);
  CHECK(replay(scratch.path()).hash_at_checkpoint() == saved.hash);
}

TEST_CASE("Each file can be read wherever it was cut") {
  const test::Scratch scratch;
  record(scratch.path()).end("finished");
  const auto for_each_cut = [&](const char* name, int step, const auto& check) {
    const fs::path file = scratch.path() / name;
    const std::string whole = content(file);
    for (auto size = std::ssize(whole) - 1; size >= 0; size -= size > 3000 ? 499 : step) {
      CAPTURE(name, size);
      fs::resize_file(file, size);
      check(std::string_view(whole).substr(0, size));
    }
    std::ofstream(file, std::ios::binary) << whole;
  };
  for_each_cut(run_file::user, 7, [&](std::string_view kept) {
    const auto rows = std::max<Tick>(std::ranges::count(kept, '\n') - 1, 0);
    REQUIRE(std::ssize(read_recording(scratch.path()).tracking) == rows);
  });
  for (const char* name : {run_file::inputs, run_file::summary}) {
    for_each_cut(name, 3,
                 [&](auto) { REQUIRE(read_recording(scratch.path()).length() == length); });
  }
  Tick before = length;
  for_each_cut(run_file::poses, 1, [&](std::string_view kept) {
    if (kept.size() < 100) return;  // Within the header.
    const Tick last = PoseReader(scratch.path() / run_file::poses, {}).skip_to_end();
    REQUIRE((last <= before && last >= before - 3));
    before = last;
  });
  CHECK(before == 0);
}

TEST_CASE("A run is never overwritten") {
  test::Scratch scratch;
  const fs::path events = scratch.write(run_file::events, "precious");
  CHECK_THROWS_AS(record(scratch.path()), InputError);
  CHECK(content(events) == "precious");
  CHECK_FALSE(fs::exists(scratch.path() / run_file::scene));
}

TEST_CASE("Poses play back to a fraction of a millimetre, without a simulation") {
  const test::Scratch scratch;
  std::vector<Snapshot> history;
  record(scratch.path(), &history).end("finished");
  const Scene scene = parse_scene(scene_text);

  Playback playback(scene, scratch.path() / run_file::poses);
  for (const Snapshot& truth : history) {
    REQUIRE_FALSE(playback.is_over());
    playback.step({});
    if (truth.tick % 3 != 0) continue;
    const Snapshot& shown = playback.snapshot();
    REQUIRE(shown.things.size() == truth.things.size());
    CHECK(shown.thing("ball")->pose.position.isApprox(truth.thing("ball")->pose.position));
    for (int i = 0; i < joint_count; ++i) {
      const Transform& joint = shown.people[0].pose.joints[i];
      REQUIRE((joint.position - truth.people[0].pose.joints[i].position).norm() < 2e-4f);
      REQUIRE(joint.rotation.angularDistance(truth.people[0].pose.joints[i].rotation) < 1e-3f);
    }
  }
  CHECK(playback.is_over());
  CHECK(playback.snapshot().thing("crate") == nullptr);

  cut_short(scratch.path() / run_file::poses, 10);
  Playback cut(scene, scratch.path() / run_file::poses);
  while (!cut.is_over()) cut.step({});
  CHECK(cut.snapshot().tick == length - 1);
}

TEST_CASE("Files of a later format, or of none, are refused") {
  test::Scratch scratch;
  CHECK_THROWS_AS(PoseReader(scratch.write("a.bin", {"UMWPOSES\7\0\0\0", 12}), {}), InputError);
  CHECK_THROWS_AS(PoseReader(scratch.write("b.bin", ""), {}), InputError);
  CHECK_THROWS_AS(parse_checkpoint(R"({"format":2,"ticks":1,"hash":"0"})", "s"), InputError);
  CHECK_THROWS_AS(parse_checkpoint(std::string(100000, '['), "s"), InputError);
  CHECK_THROWS_AS(parse_input_log("{\"input\":\"teleport\"}\n", "i"), InputError);
}

TEST_CASE("Tables are sampled at the rate asked for") {
  const float rate_hz = GENERATE(1.0f, 25.0f, 30.0f, 90.0f);
  int samples = 0;
  for (Tick tick = 1; tick <= 900; ++tick) samples += is_sampled(tick, rate_hz) ? 1 : 0;
  CHECK(samples == Approx(rate_hz * 10));
  CHECK(is_sampled(0, rate_hz));
}
