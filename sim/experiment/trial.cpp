#include "sim/experiment/trial.hpp"

#include <fmt/format.h>

#include <ranges>

#include "assets/overrides.hpp"
#include "assets/yaml.hpp"
#include "sim/experiment/meter.hpp"
#include "sim/experiment/results.hpp"
#include "sim/records/run.hpp"

namespace umwelt {
namespace {

/// One for each factor.
std::vector<const Level*> levels_of(const Experiment& experiment, std::size_t condition) {
  std::vector<const Level*> levels;
  for (const Factor& factor : std::views::reverse(experiment.factors)) {
    levels.insert(levels.begin(), &factor.levels[condition % factor.levels.size()]);
    condition /= factor.levels.size();
  }
  return levels;
}

/// In the order in which they are applied.
std::vector<Setting> settings_of(const Experiment& experiment, std::size_t condition) {
  std::vector<Setting> settings = experiment.fixed;
  for (const Level* level : levels_of(experiment, condition))
    settings.insert(settings.end(), level->settings.begin(), level->settings.end());
  return settings;
}

}  // namespace

std::size_t count_conditions(const Experiment& experiment) {
  std::size_t count = 1;
  for (const Factor& factor : experiment.factors) count *= factor.levels.size();
  return count;
}

std::size_t count_trials(const Experiment& experiment) {
  return count_conditions(experiment) * experiment.seeds.size();
}

Trial trial_at(const Experiment& experiment, std::size_t index) {
  const std::size_t conditions = count_conditions(experiment);
  Trial trial{.index = index,
              .condition = index % conditions,
              .seed = experiment.seeds.at(index / conditions)};
  for (const Level* level : levels_of(experiment, trial.condition))
    trial.factors.push_back({experiment.factors[trial.factors.size()].name, level->label});
  for (const Setting& setting : settings_of(experiment, trial.condition))
    trial.options.overrides.push_back(setting.assignment);
  trial.options.seed = trial.seed;
  trial.options.added_tasks = experiment.added_tasks;
  return trial;
}

std::string folder_name(const Trial& trial) { return fmt::format("trial_{:04}", trial.index + 1); }

Row describe(const Trial& trial) {
  Row row;
  row.set("trial", std::to_string(trial.index + 1));
  row.cells.insert(row.cells.end(), trial.factors.begin(), trial.factors.end());
  row.set("seed", std::to_string(trial.seed));
  return row;
}

Scene load_trial_scene(const Experiment& experiment, const Trial& trial) {
  try {
    return load_scene(experiment.scene, trial.options);
  } catch (const InputError& error) {
    for (const Setting& setting : settings_of(experiment, trial.condition)) {
      if (error.origin().file == origin_of_override(setting.assignment).file)
        throw InputError(setting.origin, error.cause());
    }
    std::string condition;
    for (const auto& [name, label] : trial.factors)
      condition += fmt::format("{} {:.60}, ", name, label);
    throw InputError(experiment.origin, fmt::format("with {}seed {}, the scene is at fault: {}",
                                                    condition, trial.seed, error.what()));
  }
}

std::optional<Row> run_trial(const Experiment& experiment, const Trial& trial,
                             const std::filesystem::path& run_folder,
                             const std::function<bool()>& stop) {
  Simulation simulation(load_trial_scene(experiment, trial), 1);
  Meter meter(experiment.focus, simulation);
  auto user = scripted_user(simulation.scene(), simulation.snapshot());
  RunPlan plan{.folder = run_folder};
  if (experiment.seconds) plan.length = ticks_in(*experiment.seconds);

  discard_trial(run_folder);
  Run run(std::move(simulation), std::move(user), std::move(plan));
  while (!run.is_over()) {
    if (stop && stop()) {
      run.end("interrupted");
      return std::nullopt;
    }
    run.step({});
    meter.observe(*run.simulation());
  }
  run.end("finished");

  Row row = describe(trial);
  meter.fill(row, run.summary());
  save_result(run_folder, row, meter.plan());
  return row;
}

}  // namespace umwelt
