#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/commands/perform.hpp"
#include "app/commands/recorded_run.hpp"
#include "app/news.hpp"
#include "app/wrapped_show.hpp"
#include "core/error.hpp"
#include "sim/records/parting.hpp"
#include "sim/records/playback.hpp"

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

/// The file does not say, since it may have been cut off.
Tick length_of(Playback& playback) {
  while (!playback.is_over()) playback.step({});
  return playback.snapshot().tick;
}

/// Says how the replay compares. False if it should have matched and did not.
bool report_match(const Run& run, const std::optional<Checkpoint>& recorded,
                  const SceneOptions& changes) {
  const std::optional<std::uint64_t> hash = run.hash_at_checkpoint();
  if (!recorded || !hash) {
    fmt::print("Not compared: {}.\n", recorded ? "the replay stopped short of the recorded hash"
                                               : "the run has no summary.json");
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
  fmt::print("Another build or a changed file does that; --poses shows the run as it was.\n");
  return false;
}

}  // namespace

int replay_command(const std::filesystem::path& folder, const Options& options) {
  const Scene scene = load_recorded_scene(folder, options.scene);
  check_outputs(options, scene);
  const Recording recording = read_recording(folder);
  const Tick length = length_asked(options).value_or(recording.length());
  const std::unique_ptr<FrontEnd> front_end = open_front_end(options, scene);
  front_end->allow_scrubbing(
      {length, [&] { return rerun(scene, recording, {length}, options.threads); }});

  const std::unique_ptr<Run> run = rerun(
      scene, recording, {.length = length, .folder = options.out, .expected = recording.checkpoint},
      options.threads);
  std::optional<WhatIf> what_if;
  try {
    if (is_changed(options.scene)) {
      what_if.emplace(*run, rerun(load_scene((folder / run_file::scene).string()), recording,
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

int play_back_command(const std::filesystem::path& folder, const Options& options) {
  if (!options.out.empty()) {
    throw InputError({"--out"}, "with --poses nothing is simulated, so there is no run to record");
  }
  if (!options.sound.empty()) {
    throw InputError({"--sound"}, "with --poses nothing is simulated, so there is no sound");
  }
  if (!options.mind.empty()) {
    throw InputError({"--mind"}, "with --poses nothing is simulated, so there is no mind to show");
  }
  const Scene scene = load_recorded_scene(folder, options.scene);
  check_outputs(options, scene);
  const auto start = [&] {
    return std::make_unique<Playback>(scene, folder / run_file::poses, length_asked(options));
  };
  const std::unique_ptr<Playback> playback = start();
  const std::unique_ptr<FrontEnd> front_end = open_front_end(options, scene);
  if (front_end->mode() == Mode::desktop) front_end->allow_scrubbing({length_of(*start()), start});
  const int code = perform(*playback, *front_end, options, scene.camera);
  fmt::print("Played back {:.2f} s of poses.\n", seconds_at(playback->snapshot().tick));
  return code;
}

}  // namespace umwelt
