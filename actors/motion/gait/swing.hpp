#pragma once
#include "actors/motion/gait/feet.hpp"

namespace umwelt {

/// Poses a foot that is in the air, at its stage, on the way from the print that it left to the
/// one where it will land. It clears the ground and any step between them.
void swing(const Skeleton& skeleton, const Pace& pace, Surfaces terrain, Foot& foot);

}  // namespace umwelt
