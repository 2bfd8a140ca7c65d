#pragma once
#include "actors/mind/doors/leaf.hpp"

namespace umwelt {

/// Step back and aside from a door that someone else is opening, until they have come through.
/// She waits `least_s` even if nobody shows.
Behaviour make_way(const Doorway& way, float least_s);

}  // namespace umwelt
