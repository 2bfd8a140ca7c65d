#include "app/commands/dataset.hpp"

#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/commands/perform.hpp"
#include "app/commands/recorded_run.hpp"
#include "app/dataset/dataset_writer.hpp"
#include "app/news.hpp"
#include "app/posix/signals.hpp"
#include "core/error.hpp"
#include "perception/percepts.hpp"
#include "sim/records/summary.hpp"

namespace umwelt {
namespace {

/// Sets `expected` for a recorded run that should come out as it did.
std::unique_ptr<Run> start(const std::string& source, const Options& options,
                           std::optional<Checkpoint>& expected) {
  if (std::error_code ignored; std::filesystem::is_directory(source, ignored)) {
    warn_of_differences(source);
    Scene scene = load_scene(recorded_scene_file(source).string(), options.scene);
    Recording recording = read_recording(source);
    const Tick length = length_asked(options).value_or(recording.length());
    if (!is_changed(options.scene)) expected = recording.checkpoint;
    return rerun(std::move(scene), std::move(recording), {.length = length, .expected = expected});
  }
  Simulation simulation(load_scene(source, options.scene));
  print_warnings(simulation.scene());
  auto user = scripted_user(simulation.scene(), simulation.snapshot());
  return std::make_unique<Run>(std::move(simulation), std::move(user),
                               RunPlan{length_asked(options)});
}

}  // namespace

int dataset_command(const std::string& source, const DatasetOptions& dataset,
                    const Options& options) {
  std::optional<Checkpoint> expected;
  const std::unique_ptr<Run> run = start(source, options, expected);
  const Simulation& simulation = *run->simulation();
  const std::size_t actor = actor_named(dataset.actor, simulation.scene(), "--actor");
  if (!simulation.scene().actors[actor].senses.vision)
    throw InputError({"--actor"}, dataset.actor + " has no vision, so there is no view to write");
  DatasetWriter writer(options.out, simulation, actor, dataset);
  catch_stop_signals();

  double due_s = 0;
  for (Progress progress("Writing", 0); !run->is_over() && !stop_requested();) {
    // She looks as a tick begins, and so at the world as the tick before left it.
    const Snapshot seen = run->snapshot();
    run->step({});
    const Glance& glance = simulation.glance(actor);
    if (glance.tick != run->snapshot().tick || seconds_at(glance.tick) < due_s) continue;
    if (dataset.rate_hz)
      due_s = (std::floor(seconds_at(glance.tick) * *dataset.rate_hz) + 1) / *dataset.rate_hz;
    writer.add(seen, glance.wide.camera);
    progress.count();
  }
  fmt::print("{} frames of {}'s view, over {:.2f} s, are in {}\n", writer.frames(), dataset.actor,
             seconds_at(run->snapshot().tick), options.out.string());
  if (!expected || run->hash_at_checkpoint().value_or(expected->hash) == expected->hash)
    return exit_code::ran;
  warn(
      "this is not the run as it was recorded: another build or a changed file gives another hash");
  return exit_code::fault;
}

}  // namespace umwelt
