#include "app/commands/replay.hpp"

#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/commands/perform.hpp"
#include "app/commands/recorded_run.hpp"
#include "app/news.hpp"
#include "app/wrapped_show.hpp"
#include "core/error.hpp"
#include "sim/records/parting.hpp"
#include "sim/records/playback.hpp"
#include "sim/records/scenery.hpp"
#include "sim/records/summary.hpp"

namespace umwelt {
namespace {

/// A changed replay, with the run as it was recorded going on beside it until they have parted.
class WhatIf : public WrappedShow {
 public:
  WhatIf(Run& changed, std::unique_ptr<Run> recorded)
      : WrappedShow(changed), recorded_(std::move(recorded)) {
    partings_.compare(*recorded_->simulation(), *changed.simulation());
  }

  void step(const Input& live) override {
    WrappedShow::step(live);
    if (partings_.are_all_found()) return;
    recorded_->step(live);
    partings_.compare(*recorded_->simulation(), *simulation());
  }
  [[nodiscard]] const Partings& partings() const { return partings_; }

 private:
  std::unique_ptr<Run> recorded_;
  Partings partings_;
};

/// Says how the replay compares. False if it should have matched and did not.
bool report_match(const Run& run, const std::optional<Checkpoint>& recorded,
                  const SceneOptions& changes) {
  const std::optional<std::uint64_t> hash = run.hash_at_checkpoint();
  if (!recorded || !hash) {
    fmt::print("Not compared: {}.\n", recorded ? "the replay stopped short of the recorded hash"
                                               : "the run has no whole summary.json");
    return true;
  }
  const double when_s = seconds_at(recorded->tick);
  if (*hash == recorded->hash) {
    fmt::print("The hash at {:.2f} s matches the recording.\n", when_s);
    return true;
  }
  fmt::print("The hash at {:.2f} s differs from the recorded {}.\n", when_s,
             hash_text(recorded->hash));
  if (is_changed(changes)) return true;
  fmt::print(
      "Another build, other libraries or a changed file does that; --poses shows the run as it "
      "was.\n");
  return false;
}

int simulate_again(const std::filesystem::path& folder, const Options& options) {
  const std::string scene_file = recorded_scene_file(folder).string();
  const Scene scene = load_scene(scene_file, options.scene);
  check_outputs(options, scene);
  const Recording recording = read_recording(folder);
  const bool lost_its_user = scene.user && recording.tracking.empty() && !is_changed(options.scene);
  const Tick length = length_asked(options).value_or(lost_its_user ? 0 : recording.length());
  const std::unique_ptr<FrontEnd> front_end = open_front_end(options, scene);
  front_end->allow_scrubbing(
      {length, [&] { return rerun(scene, recording, {length}, options.threads); }});

  const std::unique_ptr<Run> run = rerun(
      scene, recording, {.length = length, .folder = options.out, .expected = recording.checkpoint},
      options.threads);
  std::optional<WhatIf> what_if;
  try {
    if (is_changed(options.scene)) {
      what_if.emplace(
          *run, rerun(load_scene(scene_file, {.added_tasks = options.scene.added_tasks}), recording,
                      {length}, options.threads));
    }
  } catch (const InputError& error) {
    warn(fmt::format("there is nothing to compare with, as the unchanged scene does not load: {}",
                     error.what()));
  }
  const int code =
      perform(what_if ? static_cast<Show&>(*what_if) : *run, *front_end, options, scene.camera);
  print_summary(run->summary(), options.out);
  const bool matches = report_match(*run, recording.checkpoint, options.scene);
  if (what_if) {
    fmt::print("{}", what_if->partings().text());
    if (!options.out.empty())
      replace_file(options.out / "parting.json", what_if->partings().json());
  }
  return matches ? code : exit_code::fault;
}

int play_poses(const std::filesystem::path& folder, const Options& options) {
  const Scene scene = load_scenery(recorded_scene_file(folder), options.scene);
  print_warnings(scene);
  check_outputs(options, scene);
  const std::filesystem::path poses = folder / run_file::poses;
  const auto start = [&] {
    return std::make_unique<Playback>(scene, poses, length_asked(options));
  };
  const std::unique_ptr<Playback> playback = start();
  const std::unique_ptr<FrontEnd> front_end = open_front_end(options, scene);
  if (front_end->mode() == Mode::desktop) {
    const Tick whole = PoseReader(poses, {}).skip_to_end();
    front_end->allow_scrubbing({std::min(length_asked(options).value_or(whole), whole), start});
  }
  const int code = perform(*playback, *front_end, options, scene.camera);
  fmt::print("Played back {:.2f} s of poses.\n", seconds_at(playback->snapshot().tick));
  return code;
}

void refuse_what_needs_simulating(const Options& options) {
  const auto refuse = [](const char* flag, const std::string& what) {
    throw InputError({flag}, "with --poses nothing is simulated, so there is no " + what);
  };
  if (!options.out.empty()) refuse("--out", "run to record");
  if (!options.sound.empty()) refuse("--sound", "sound");
  if (!options.mind.empty()) refuse("--mind", "mind to show");
}

/// Does as much of what was asked as the stored poses allow.
int fall_back_on_poses(const std::filesystem::path& folder, Options options) {
  fmt::print("So the stored poses are played. --simulate runs it afresh all the same.\n");
  if (!options.sound.empty()) warn("poses have no sound, so --sound is not written.");
  if (!options.mind.empty()) warn("poses have no minds, so --mind is left out.");
  options.sound.clear();
  options.mind.clear();
  options.inside = false;
  const int code = play_poses(folder, options);
  if (options.out.empty()) return code;
  claim_folder(options.out, run_file::all);
  for (const char* name : run_file::all) {
    if (exists(folder / name)) copy_file(folder / name, options.out / name);
  }
  fmt::print("A copy of the run as it was recorded is in {}\n", options.out.string());
  return code;
}

}  // namespace

int replay_command(const std::filesystem::path& folder, ReplayBy by, const Options& options) {
  if (by == ReplayBy::poses) refuse_what_needs_simulating(options);
  const bool differs = warn_of_differences(folder);
  if (by == ReplayBy::poses) return play_poses(folder, options);
  if (by == ReplayBy::automatic && differs && !is_changed(options.scene))
    return fall_back_on_poses(folder, options);
  return simulate_again(folder, options);
}

}  // namespace umwelt
