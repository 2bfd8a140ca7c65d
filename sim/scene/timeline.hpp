#pragma once
#include "sim/scene/roster.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

/// What the timeline does to things, by time. Its sounds are read elsewhere.
std::vector<TimelineEntry> read_timeline(const Field& root, const Roster& roster,
                                         const Scene& scene);

}  // namespace umwelt
