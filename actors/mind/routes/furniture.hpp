#pragma once
#include "actors/mind/behaviour.hpp"

// Tells furniture from rough ground, by the shapes that she has made out.
namespace umwelt {

/// The middle of a chair's seat. Its foot, its seat and a desk would pass for a flight of steps.
std::optional<Sphere> seat_of_chair(const Track& track, float floor_y);
bool passes_over_a_chair(const Belief& belief, const Vec3& from, const Vec3& to);

/// Whether what she would get onto has a back like a chair, or is hollow beneath like a table.
/// `edge` is on the floor where it begins.
bool is_furniture(const Belief& belief, const Vec3& edge, const Vec3& landing);

}  // namespace umwelt
