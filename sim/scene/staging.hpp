#pragma once
#include "sim/scene/roster.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

/// Adds `timeline`, `record`, `light` and `camera` to a scene that has its things.
void read_staging(const Field& root, const Roster& roster, Scene& scene);

}  // namespace umwelt
