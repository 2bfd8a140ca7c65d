#pragma once
#include "body/skeleton.hpp"

namespace umwelt {

/// The turn of everything above the hips, about the spine's joint, that keeps the fingers off the
/// floor. Longer arms than the performer's stoop less, and their elbows need not give.
Quat straightening_for_hands(const Skeleton& skeleton, const Pose& pose, float floor_m);

}  // namespace umwelt
