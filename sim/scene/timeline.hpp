#pragma once
#include "sim/scene/roster.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

/// When an entry of the timeline happens: at a tick, or that many after each press of a button.
struct Cue {
  Tick tick = 0;
  EntityId button = EntityId::none;
};

// Both need the scene's things and actors.
Cue read_cue(const Field& entry, const Roster& roster, const Scene& scene);
/// The entries that change things or push actors.
void read_timeline(const Field& root, const Roster& roster, Scene& scene);

}  // namespace umwelt
