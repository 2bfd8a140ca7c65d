#pragma once
#include <filesystem>

#include "sim/experiment/experiment.hpp"

namespace umwelt {

struct ExperimentOptions {
  std::filesystem::path out;
  int jobs = 0;  ///< 0 for one on each core.
};

int experiment_command(const Experiment& experiment, const ExperimentOptions& options);

}  // namespace umwelt
