#pragma once
#include "world/rigid_body.hpp"

namespace umwelt {

/// Bounces a ball off another body's own triangles, if they would meet in the coming step. Bullet
/// sweeps only against what stands still, and its bounce depends on where in a step it falls.
std::optional<Bounce> bounce_off(Body& ball, Body& other);

}  // namespace umwelt
