#pragma once
#include <functional>
#include <span>

#include "sim/experiment/experiment.hpp"
#include "sim/experiment/row.hpp"

namespace umwelt {

struct SweepParams {
  int jobs = 0;                           ///< Trials at once; 0 means one for each core.
  std::function<bool()> stop;             ///< Asked at each tick, from any thread.
  std::function<void(const Row&)> saved;  ///< Told as each trial ends, by one thread at a time.
};

/// How many of so many trials a sweep runs at once.
int jobs_for(int asked, std::size_t trials);

/// Runs the trials with these indices, each into its own folder within `folder`, and adds each to
/// trial_results.csv as it ends. If one throws, the others stop, and the error is passed on.
void sweep(const Experiment& experiment, std::span<const std::size_t> indices,
           const std::filesystem::path& folder, const SweepParams& params = {});

}  // namespace umwelt
