#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// The fixture that a thing stands on, or null.
const Track* support_of(const Belief& belief, const Track& thing);

/// Whether nothing that she knows of stands within `radius_m` of the spot, other than `support`
/// and what she holds.
bool is_free(const Belief& belief, const Track& support, const Vec3& spot, float radius_m);

/// A level, free place on top of a recognised thing, with room for something of this radius: one
/// that is near her, easy to reach, and not near a `rejected` one. Failing that, the bottom of a
/// bowl.
std::optional<Vec3> free_spot(const Me& me, const Track& support, float radius_m,
                              std::span<const Vec3> rejected);

}  // namespace umwelt
