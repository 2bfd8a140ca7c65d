#include "app/command_line/shared_flags.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/dataset.hpp"
#include "app/commands/experiment.hpp"
#include "app/participant/session.hpp"

namespace umwelt {
namespace {

void describe_look(Command& command) {
  const std::string& scene = add_scene(command);
  auto& actor = command.keep<std::string>();
  auto& options = command.keep<Options>();
  command.required_text("--actor", "NAME", "Whose view", actor);
  command.number("--at", "T", "At this many seconds into the run; 0 unless given", options.seconds,
                 0.0, 1e6);
  command.required_text("--out", "DIR", "The folder to write, which must hold no other look",
                        options.out);
  add_seed(command, options.scene);
  add_overrides(command, options.scene);
  add_room(command, options.scene);
  command.action = [&] { return look_command(scene, actor, options); };
}

void describe_dataset(Command& command) {
  auto& source = command.keep<std::string>();
  auto& dataset = command.keep<DatasetOptions>();
  auto& options = command.keep<Options>();
  command.required_text("SOURCE", "", "A scene, or a run folder", source);
  suggest_scenes(command, "SOURCE");
  command.required_text("--actor", "NAME", "Whose view", dataset.actor);
  command.required_text("--out", "DIR", "The folder to write, which must hold no other data set",
                        options.out);
  command.number("--width", "PX", "Of the pictures; that of her eye unless given", dataset.width, 1,
                 2048);
  command.number("--rate", "HZ", "At most this many frames a second; else each of her glances",
                 dataset.rate_hz, 0.001, 1e3);
  command.flag("--no-colour", "Draw no colour, and so need no OpenGL",
               [&] { dataset.colour = false; });
  add_seconds(command, options.seconds);
  add_seed(command, options.scene);
  add_overrides(command, options.scene);
  command.action = [&] { return dataset_command(source, dataset, options); };
}

void describe_experiment(Command& command) {
  auto& file = command.keep<std::string>();
  auto& sweep = command.keep<ExperimentOptions>();
  auto& participant = command.keep<std::optional<std::string>>();
  auto& options = command.keep<Options>();
  command.required_text("FILE", "", "An experiment file, or a shipped study's name", file);
  command.suggest("FILE", shipped_studies());
  command.required_text("--out", "DIR", "The folder to fill; the same command resumes in it",
                        sweep.out);
  command.number("--jobs", "N", "Trials at once; 0 for one on each core", sweep.jobs, 0, 1024);
  command.text("--participant", "ID",
               "Put a person through the trials; the flags below are for that", participant);
  add_display_flags(command, options);
  command.action = [&] {
    Experiment experiment = load_experiment(file);
    experiment.added_tasks = command.added_tasks;
    if (!participant) return experiment_command(experiment, sweep);
    options.out = sweep.out;
    return run_session(experiment, *participant, options);
  };
}

}  // namespace

void add_research_commands(const AddCommand& add) {
  describe_experiment(add("experiment", "Run a scene over factors and seeds, and report"));
  describe_look(add("look", "Write an actor's view and memory to files"));
  describe_dataset(add("dataset", "Write an actor's views over a whole run"));
}

}  // namespace umwelt
