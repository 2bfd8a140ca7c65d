#pragma once
#include "core/input.hpp"

namespace umwelt {

/// `t` of the way from `a` to `b`, and exactly one of them at either end. A part that is not
/// tracked in both is the nearer one's, so that junk never leaks into a tracked pose.
Tracking mix(const Tracking& a, const Tracking& b, float t);

Tracking transformed(const Transform& transform, Tracking tracking);

/// The yaw of a head, which still holds when it looks straight up or down.
float facing_of(const Quat& head);

}  // namespace umwelt
