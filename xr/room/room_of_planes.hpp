#pragma once
#include <span>

#include "assets/real_room.hpp"
#include "xr/room/plane.hpp"

namespace umwelt {

/// The room that planes are parts of. They may be unlabelled, in fragments and short of the
/// corners. The floor is taken to be near y = 0 unless a plane is labelled as it. If the walls do
/// not go all round, the outline is a rectangle round everything; it is empty if there is too
/// little.
RealRoom room_of_planes(std::span<const Plane> planes);

}  // namespace umwelt
