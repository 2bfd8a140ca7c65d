#pragma once
#include "sim/scene/roster.hpp"
#include "sim/scene/scene.hpp"
#include "sim/scene/sources.hpp"

namespace umwelt {

/// Reads `crowds`, once the things and the people are placed.
void read_crowds(const Field& root, Sources& sources, const Roster& roster, Scene& scene);

}  // namespace umwelt
