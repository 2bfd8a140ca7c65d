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

void print_saved(const Experiment& experiment, const std::filesystem::path& folder,
                 std::string_view advice) {
  const std::size_t total = count_trials(experiment);
  fmt::print("{} of {} trials are saved.{}{}\n",
             total - unfinished_trials(experiment, folder).size(), total, advice.empty() ? "" : " ",
             advice);
}

}  // namespace

int experiment_command(const Experiment& experiment, const ExperimentOptions& options) {
  for (const std::string& warning : prepare_folder(experiment, options.out)) warn(warning);
  const FolderLock lock(options.out);
  catch_stop_signals();
  std::vector<Row> rows;
  try {
    run_unfinished(experiment, options);
    rows = gather(experiment, options.out);
  } catch (const std::system_error&) {
    print_saved(experiment, options.out, "With room to write, the same command goes on.");
    throw;
  }
  const auto controls = std::ranges::count_if(rows, &Row::has_omniscient);
  const bool is_whole = unfinished_trials(experiment, options.out).empty();
  print_saved(experiment, options.out, is_whole ? "" : "The same command runs the rest.");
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
