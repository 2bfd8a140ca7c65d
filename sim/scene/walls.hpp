#pragma once
#include <span>
#include <vector>

#include "actors/crowd/floor_plan.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// The outlines of all that stands between shin and head height over a floor: fixed things, and
/// doors and loose furniture as they start.
std::vector<crowd::Edge> edges_of(std::span<const ThingState> things, float floor_y);

}  // namespace umwelt
