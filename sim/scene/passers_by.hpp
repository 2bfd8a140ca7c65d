#pragma once
#include "sim/scene/roster.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

constexpr std::size_t most_passers_by = 100;
constexpr Range passer_by_height_m{1.2f, 2.1f};

/// Adds `passers_by` to a scene that has its things.
void read_passers_by(const Field& root, Roster& roster, Scene& scene);

}  // namespace umwelt
