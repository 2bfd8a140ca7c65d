#pragma once
#include "body/wanted_pose.hpp"
#include "sim/contact/surroundings.hpp"
#include "world/physics.hpp"

namespace umwelt {

/// A body pushes the doors that it meets, and holds up those that swing at it, and movers.
void lean_on_mounted_things(const Person& person, const WantedPose& wanted, const Snapshot& world,
                            Surroundings& near, Physics& physics);

/// Moves a wanted pose out of walls, doors, furniture and other people, and onto the ground. The
/// feet stay where they were planted, except that they do not sink into anything.
void stop_trunk_and_feet(const Person& person, const Snapshot& world, Surroundings& near,
                         WantedPose& wanted);

}  // namespace umwelt
