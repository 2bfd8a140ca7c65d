#pragma once
#include "world/grip.hpp"

namespace umwelt {

/// The velocity of the point of a body that is at `point`.
Vec3 velocity_at(const HeldBody& body, const Vec3& point);

/// The speed that a unit impulse along `direction` gives that point along it.
float give(const HeldBody& body, const Vec3& point, const Vec3& direction);
void strike(HeldBody& body, const Vec3& point, const Vec3& impulse);

/// Gives a ball, and what it meets at `point`, the impulse of one bounce with friction.
/// `normal` points at the ball. Something fixed has no inverse mass or inertia.
void rebound(HeldBody& ball, HeldBody& other, const Vec3& point, const Vec3& normal,
             float restitution);

}  // namespace umwelt
