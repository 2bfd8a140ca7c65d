#pragma once
#include "perception/percepts.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// What a person feels of their own body. Without touch, that is its pose alone.
void feel(const PersonState& person, bool touch, Feeling& feeling);
/// Makes look-alikes feel alike too.
void disguise(const Snapshot& world, Feeling& feeling);

}  // namespace umwelt
