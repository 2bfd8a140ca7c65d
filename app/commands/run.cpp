#include "sim/records/run.hpp"

#include "app/commands/commands.hpp"
#include "app/commands/perform.hpp"
#include "app/programme/later_runs.hpp"
#include "app/programme/programme.hpp"
#include "assets/file_log.hpp"
#include "core/error.hpp"
#include "sim/records/summary.hpp"

namespace umwelt {
namespace {

/// The exit code, or nothing if the run has made way for another.
std::optional<int> run_once(Simulation simulation, FrontEnd& front_end, const Options& options) {
  const std::optional<CameraSetup> camera = simulation.scene().camera;
  auto user = front_end.mode() == Mode::headless
                  ? scripted_user(simulation.scene(), simulation.snapshot())
                  : nullptr;
  Run run(std::move(simulation), std::move(user),
          {length_asked(options), options.out, std::string(name_of(front_end.mode()))});
  const int code = perform(run, front_end, options, camera);
  const Summary summary = run.summary();
  print_summary(summary, options.out);
  return summary.ended == name_of(Ending::replaced) ? std::nullopt : std::optional(code);
}

int run_programme(Programme& programme, FrontEnd& front_end, const Options& options) {
  front_end.offer(programme);
  LaterRuns later(options);
  std::optional<int> code = run_once(programme.take(), front_end, options);
  while (!code) {
    Simulation simulation = programme.take();
    Options its_own = later.next(simulation.scene());
    its_own.timings = front_end.timings().is_shown();
    code = run_once(std::move(simulation), front_end, its_own);
  }
  return *code;
}

Scene load_and_watch(const std::string& name, const SceneOptions& options, FileWatch& files) {
  const FileWatch::Time began = FileWatch::Time::clock::now();
  const FileLog log;
  Scene scene = load_scene(name, options);
  files.add(log.files(), began);
  return scene;
}

}  // namespace

int run_command(const std::string& scene_name, const Options& options) {
  FileWatch files;
  Scene scene = load_and_watch(scene_name, options.scene, files);
  print_warnings(scene);
  check_outputs(options, scene);
  std::optional<Programme> programme;  // It outlives the front end that it is offered to.
  const std::unique_ptr<FrontEnd> front_end = open_front_end(options, scene);
  if (front_end->mode() != Mode::headless) {
    Playbill playbill = playbill_for(scene_name, scene, options);
    programme.emplace(std::move(playbill), std::move(scene), std::move(files),
                      SettingsFile(usual_settings_file()), options.threads);
    return run_programme(*programme, *front_end, options);
  }
  if (options.microphone) {
    throw InputError({"--microphone"}, "only a run in a headset or a window has a live user");
  }
  return run_once(Simulation(std::move(scene), options.threads), *front_end, options)
      .value_or(exit_code::fault);
}

}  // namespace umwelt
