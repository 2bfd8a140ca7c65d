#pragma once
#include "body/wanted_pose.hpp"
#include "sim/contact/surroundings.hpp"

namespace umwelt {

/// Moves a wanted pose out of walls, furniture and other people, and onto the ground. The feet
/// stay where they were planted, except that they do not sink into anything.
void stop_trunk_and_feet(const Person& person, const Snapshot& world, Surroundings& near,
                         WantedPose& wanted);

}  // namespace umwelt
