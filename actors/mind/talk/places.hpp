#pragma once
#include "actors/mind/talk/meaning.hpp"
#include "perception/memory/belief.hpp"

// Where words such as "behind the crate" put a thing, by what she knows of the landmark.
namespace umwelt {

/// Whether something there could fairly be said to be so. "Behind" is from anyone's side.
bool lies(const Vec3& point, Relation relation, const Track& landmark);

/// The few points that she would have to look at to rule it out. There are none for a landmark that
/// is too large to narrow anything down, such as the floor.
std::vector<Vec3> spots_of(Relation relation, const Track& landmark, const Belief& belief);

}  // namespace umwelt
