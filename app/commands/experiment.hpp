#pragma once
#include <filesystem>
#include <string>

namespace umwelt {

struct ExperimentOptions {
  std::filesystem::path out;
  int jobs = 0;  ///< 0 for one on each core.
};

int experiment_command(const std::string& file, const ExperimentOptions& options);

}  // namespace umwelt
