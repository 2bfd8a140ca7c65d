#pragma once
#include "actors/fighting.hpp"
#include "sim/event.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

// The referee keeps `Snapshot::bouts`: the rounds as a boxer counts them, and the hits from what
// truly landed. No boxer is told the score.

/// For each actor who is in a bout. A new scoreboard is turned toward `onlooker`.
void heed_call(EntityId caller, const BoutCall& call, const Vec3& onlooker, Snapshot& world,
               std::vector<Event>& events);
/// Once a tick, after contact.
void keep_score(Snapshot& world, std::vector<Event>& events);

}  // namespace umwelt
