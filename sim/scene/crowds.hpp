#pragma once
#include "sim/scene/roster.hpp"
#include "sim/scene/scene.hpp"
#include "sim/scene/sources.hpp"

namespace umwelt {

/// Reads `crowds`, once the things and the people are placed.
void read_crowds(const Field& root, Sources& sources, const Roster& roster, Scene& scene);
/// Once the timeline is read too: crowds keep to the plan as it was at the start.
void warn_of_changing_walls(const Scene& scene, Sources& sources);

}  // namespace umwelt
