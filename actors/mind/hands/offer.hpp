#pragma once
#include "perception/memory/belief.hpp"

namespace umwelt {

/// The middle of that hand of a person, if it was lately seen raised and away from the body.
std::optional<Vec3> raised_palm(const Belief& belief, const Track& person, Side side);

/// Whether the thing is in one of the person's hands, clear of anything that it could rest on.
bool is_holding(const Belief& belief, const Track& person, const Track& thing);

/// What the person is holding out, away from the body and fairly still; null if nothing.
const Track* held_out_by(const Belief& belief, const Track& person);

}  // namespace umwelt
