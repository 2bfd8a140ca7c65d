#pragma once
#include "body/skeleton.hpp"

namespace umwelt {

/// Takes the right leg of someone seated this share of the way to lying over the left.
void cross_legs(const Skeleton& skeleton, float share, Pose& pose);

}  // namespace umwelt
