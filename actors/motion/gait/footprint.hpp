#pragma once
#include "body/skeleton.hpp"
#include "core/surfaces.hpp"

// A footprint is the ground under the ankle of a flat foot, turned as that foot is.
namespace umwelt {

/// Where a foot belongs under a body. Feet come closer together at speed.
Transform print_under(const Skeleton& skeleton, Side side, const Transform& ground,
                      float speed_mps);

/// Moves a landing place aside until it is clear of the standing foot and on its own side of it.
Transform clear_of(const Transform& standing, Side swinging, Transform print, float scale);

/// The height of the terrain under a point that is within a step or two of it.
std::optional<float> height_under(Surfaces terrain, const Vec3& point);

/// Lays a print on the terrain: tilted to a slope, and slid along until the whole foot is on one
/// tread, at most one from the `standing` foot's. A foot that left another level, at `from_y`,
/// would rather pass that tread than join it. Where the terrain is unknown or as good as level with
/// the print, it stays as it is.
Transform laid_on(Surfaces terrain, const Transform& print, float from_y, const Vec3& standing,
                  float scale);

/// The ankle of a foot on `print`, rolled onto its heel (positive) or its ball without sliding.
Transform rolled_ankle(const Skeleton& skeleton, const Transform& print, float pitch_rad);

}  // namespace umwelt
