#pragma once
#include <filesystem>

#include "sim/experiment/experiment.hpp"
#include "sim/experiment/ground_plan.hpp"
#include "sim/experiment/row.hpp"

// An experiment's folder.
namespace umwelt {

namespace experiment_file {
constexpr const char* identity = "experiment.json";
constexpr const char* results = "trial_results.csv";
constexpr const char* report = "report.html";
// In each trial's run folder.
constexpr const char* result = "result.json";
constexpr const char* plan = "plan.json";
}  // namespace experiment_file

/// Who plays the user. One folder's report never mixes them.
enum class TrialKind : std::uint8_t { sweep, people, rehearsal };

/// Loads the scene of every condition, and returns their warnings. Throws InputError.
std::vector<std::string> check_conditions(const Experiment& experiment);
/// Does that, and then makes the folder, or finds that it holds this same
/// experiment, perhaps with fewer seeds. Returns the scenes' warnings. Throws InputError.
std::vector<std::string> prepare_folder(const Experiment& experiment,
                                        const std::filesystem::path& folder,
                                        TrialKind kind = TrialKind::sweep);

/// The last thing done to a trial's run folder: it has a whole result, or none.
void save_result(const std::filesystem::path& run_folder, const Row& row, const GroundPlan& plan);
/// Nothing if the trial did not end.
std::optional<Row> saved_result(const std::filesystem::path& run_folder);
/// Empty if there is none.
GroundPlan saved_plan(const std::filesystem::path& run_folder);
/// Removes the files that a trial writes, and no others.
void discard_trial(const std::filesystem::path& run_folder);

/// The indices of the trials that have no result yet.
std::vector<std::size_t> unfinished_trials(const Experiment& experiment,
                                           const std::filesystem::path& folder);

/// The results in trials' folders, here or one folder down, in the order of their paths. Each gains
/// the cell `folder`, relative to this one.
std::vector<Row> saved_results(const std::filesystem::path& folder);

/// Writes trial_results.csv and report.html from the saved results, and returns them.
std::vector<Row> gather(const Experiment& experiment, const std::filesystem::path& folder);

}  // namespace umwelt
