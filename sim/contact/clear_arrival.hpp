#pragma once
#include "world/snapshot.hpp"

namespace umwelt {

/// For a held thing that is about to be put at its pose without travelling there: the least move
/// toward its holder's chest that leaves it in no other thing, and behind none. Zero if there is
/// no such place.
Vec3 way_to_arrive_clear(const ThingState& held, const Vec3& chest, const Snapshot& world);

}  // namespace umwelt
