#pragma once
#include "app/options.hpp"

namespace umwelt {

struct DatasetOptions {
  std::string actor;
  std::optional<int> width;       ///< Else her eye's.
  std::optional<double> rate_hz;  ///< Likewise.
  bool colour = true;
};

/// `source` is a scene, or a run folder to simulate again.
int dataset_command(const std::string& source, const DatasetOptions& dataset,
                    const Options& options);

}  // namespace umwelt
