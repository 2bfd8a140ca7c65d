#include "app/commands/experiment.hpp"

#include <fmt/format.h>

#include "app/news.hpp"
#include "app/options.hpp"
#include "app/posix/folder_lock.hpp"
#include "app/posix/signals.hpp"
#include "sim/experiment/results.hpp"
#include "sim/experiment/sweep.hpp"
#include "sim/experiment/trial.hpp"

namespace umwelt {
namespace {

void run_unfinished(const Experiment& experiment, const ExperimentOptions& options) {
  const std::size_t total = count_trials(experiment);
  const std::vector<std::size_t> left = unfinished_trials(experiment, options.out);
  if (left.empty()) return;
  if (left.size() < total) fmt::print("Resuming, with {} saved.\n", total - left.size());
  fmt::print("Running {} of {} trials, {} at a time.\n", left.size(), total,
             jobs_for(options.jobs, left.size()));
  Progress progress("Trials", static_cast<int>(left.size()));
  sweep(experiment, left, options.out,
        {options.jobs, stop_requested, [&](const Row&) { progress.count(); }});
}

}  // namespace

int experiment_command(const std::string& file, const ExperimentOptions& options) {
  if (options.out.empty()) throw InputError({"--out"}, "name a folder");
  const Experiment experiment = load_experiment(file);
  for (const std::string& warning : prepare_folder(experiment, options.out)) warn(warning);
  const FolderLock lock(options.out);
  catch_stop_signals();
  run_unfinished(experiment, options);

  const std::vector<Row> rows = gather(experiment, options.out);
  const auto controls = std::ranges::count_if(rows, &Row::has_omniscient);
  const std::size_t total = count_trials(experiment);
  const std::size_t saved = total - unfinished_trials(experiment, options.out).size();
  fmt::print("{} of {} trials are saved.{}\n", saved, total,
             saved < total ? " The same command runs the rest." : "");
  const auto timeouts =
      std::ranges::count_if(rows, [](const Row& row) { return row.text("outcome") == "timeout"; });
  if (timeouts > 0)
    fmt::print("Time ran out before the tasks had ended in {} of them.\n", timeouts);
  if (controls > 0) fmt::print("Someone is omniscient, as a control, in {} of them.\n", controls);
  fmt::print("The results are in {}\nThe report is {}\n",
             (options.out / experiment_file::results).string(),
             (options.out / experiment_file::report).string());
  return exit_code::ran;
}

}  // namespace umwelt
