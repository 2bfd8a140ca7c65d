#pragma once
#include "sim/scene/roster.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

/// After the things and the crowds.
void read_flocks(const Field& root, const Roster& roster, Scene& scene);

}  // namespace umwelt
