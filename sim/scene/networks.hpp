#pragma once
#include "sim/scene/tasks.hpp"

namespace umwelt {

/// The built-in decision networks, and those of the scene's `networks`, which may replace them.
Networks read_networks(const Field& root, const Roster& roster, Sources& sources);

}  // namespace umwelt
