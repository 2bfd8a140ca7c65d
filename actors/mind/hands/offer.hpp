#pragma once
#include "perception/memory/belief.hpp"

// What she can tell of other people's hands.
namespace umwelt {

/// The middle of that hand of a person, if it was lately seen raised and away from the body.
std::optional<Vec3> raised_palm(const Belief& belief, const Track& person, Side side);

/// Whether the thing is in one of the person's hands, clear of anything that it could rest on.
bool is_holding(const Belief& belief, const Track& person, const Track& thing);
/// Whoever has it so, or null.
const Track* holder_of(const Belief& belief, const Track& thing);
/// The hands that were on or by a thing when she last saw it, in its frame.
std::vector<Sphere> hands_on(const Belief& belief, const Track& thing);

/// What the person is holding out, away from the body; null if nothing. It is fairly still, or
/// else is on its way out toward her.
const Track* held_out_by(const Belief& belief, const Track& person);
/// Whether they hold an open, empty hand out toward her, palm up.
bool asks_for_something(const Belief& belief, const Track& person);

}  // namespace umwelt
