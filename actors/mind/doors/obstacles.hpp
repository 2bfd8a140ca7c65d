#pragma once
#include "actors/mind/doors/door_notes.hpp"
#include "actors/mind/doors/leaf.hpp"
#include "core/pooled.hpp"

// What doors and movers mean for a route. They move, so they are not in the octree.
namespace umwelt {

/// Adds the ground that they take up. A door that bars a doorway takes none, since she expects to
/// open it, until it has defeated her.
void add_mounted_obstacles(const Me& me, pooled::Vector<Sphere>& obstacles);

/// Null unless she has lately failed to open it, and it has not moved since.
const DoorNote::Defeat* defeat_by(const Me& me, const Leaf& leaf);
/// Of the door that last defeated her, if one still does: "gate is locked".
std::optional<std::string> latest_defeat(const Me& me);

/// A mover that she would walk into, or in front of, if she went on along these points.
const Track* mover_in_the_way(const Me& me, std::span<const Vec3> way);
/// One that is near, and so may be all that closes off a route for now.
const Track* mover_nearby(const Me& me);

}  // namespace umwelt
