#pragma once
#include "app/options.hpp"

namespace umwelt {

enum class ReplayBy : std::uint8_t {
  automatic,  ///< Simulation, unless a file or the build differs and no change is asked for.
  simulation,
  poses,
};

/// Returns the program's exit code, or throws.
int replay_command(const std::filesystem::path& folder, ReplayBy by, const Options& options);

}  // namespace umwelt
