#pragma once
#include <vector>

#include "sim/scene/roster.hpp"
#include "sim/scene/sources.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// A scene's `floor` and `things`, each in its place, and entered in the roster.
std::vector<ThingState> read_things(const Field& scene, Sources& sources, Roster& roster);

}  // namespace umwelt
