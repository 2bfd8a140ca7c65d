#pragma once
#include "core/surfaces.hpp"

namespace umwelt {

/// Where a moving sphere first presses on a surface.
struct SweptTouch {
  float share = 0;  ///< Of the way.
  Vec3 normal;      ///< Out of the surface.
};

/// Carries a sphere along `way`. However thin a surface and long the way, it does not pass through.
/// A surface that it touches but is leaving does not count.
std::optional<SweptTouch> sweep(Surfaces surfaces, const Sphere& sphere, const Vec3& way);

}  // namespace umwelt
