#pragma once
#include "perception/memory/tracks.hpp"

// That a thing goes on existing under a cup or in a box, and goes where they go.
namespace umwelt {

/// Whether a recognised thing stands on every side of the point.
bool walls_in(const Track& cover, const Vec3& point);
/// Notes the movable thing that encloses one that has gone out of sight, if any does.
void find_cover(Track& hidden, const Tracks& tracks);
/// Whether its cover is still round it.
bool is_enclosed(const Track& hidden, const Tracks& tracks);
/// Takes a covered thing along with its cover.
void follow_cover(Track& hidden, const Tracks& tracks);
/// For when it is not under its cover after all: she may have mixed that up with a look-alike.
/// False if there is none left to try.
bool try_next_cover(Track& hidden, const Tracks& tracks);

}  // namespace umwelt
