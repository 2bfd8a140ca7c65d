#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/commands/perform.hpp"
#include "core/error.hpp"
#include "sim/records/playback.hpp"
#include "sim/records/recording.hpp"
#include "sim/records/run.hpp"

namespace umwelt {
namespace {

Scene load_recorded_scene(const std::filesystem::path& folder, const Options& options) {
  const std::filesystem::path file = folder / run_file::scene;
  if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
    throw InputError({folder.string()}, "not a run folder: it has no scene.yaml");
  }
  for (const std::string& changed : changed_files(file)) {
    fmt::print(stderr, "Warning: {} has changed since the run.\n", changed);
  }
  Scene scene = load_scene(file.string(), options.scene);
  check_outputs(options, scene);
  return scene;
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
  if (!changes.overrides.empty() || changes.seed) return true;
  fmt::print("Another build or a changed file does that; --poses shows the run as it was.\n");
  return false;
}

}  // namespace

int replay_command(const std::filesystem::path& folder, const Options& options) {
  Scene scene = load_recorded_scene(folder, options);
  Recording recording = read_recording(folder);
  const RunPlan plan{.length = length_asked(options).value_or(recording.length()),
                     .folder = options.out,
                     .expected = recording.checkpoint};
  const std::unique_ptr<FrontEnd> front_end = open_front_end(options, scene);

  const std::optional<CameraSetup> camera = scene.camera;
  Simulation simulation(std::move(scene), options.threads);
  auto user = replayed_user(std::move(recording), simulation.scene(), simulation.snapshot());
  Run run(std::move(simulation), std::move(user), plan);
  const int code = perform(run, *front_end, options, camera);
  print_summary(run.summary(), options.out);
  return report_match(run, plan.expected, options.scene) ? code : exit_code::fault;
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
  const Scene scene = load_recorded_scene(folder, options);
  Playback playback(scene, folder / run_file::poses, length_asked(options));
  const int code = perform(playback, *open_front_end(options, scene), options, scene.camera);
  fmt::print("Played back {:.2f} s of poses.\n", seconds_at(playback.snapshot().tick));
  return code;
}

}  // namespace umwelt
