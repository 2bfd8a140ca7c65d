#pragma once
#include "sim/scene/roster.hpp"
#include "sim/scene/scene.hpp"
#include "sim/scene/sources.hpp"

namespace umwelt {

/// Reads the floor, the things and those that the timeline adds, and names them in the roster.
void read_things(const Field& root, Sources& sources, Roster& roster, Scene& scene);

}  // namespace umwelt
