#pragma once
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace umwelt {

struct FlowOptions {
  std::filesystem::path video;
  std::filesystem::path out;
  std::optional<double> seconds;
  std::optional<double> width_m;     ///< Of the ground in a view from straight above.
  std::vector<std::string> matches;  ///< Or else four or more of "COLUMN,ROW=X,Z".
};

/// Writes how things move over the ground in a video, as trajectories that a crowd's `guide` reads.
int flow_command(const FlowOptions& options);

}  // namespace umwelt
