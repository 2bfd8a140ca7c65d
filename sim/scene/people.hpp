#pragma once
#include "sim/scene/roster.hpp"
#include "sim/scene/scene.hpp"
#include "sim/scene/sources.hpp"

namespace umwelt {

/// Adds `actors` and `user` to a scene that has its things.
void read_people(const Field& root, Sources& sources, Roster& roster, Scene& scene,
                 std::span<const TaskSignature> added_tasks);

}  // namespace umwelt
