#pragma once
#include <optional>
#include <span>

#include "core/geometry.hpp"

namespace umwelt {

/// For poses that know neither up nor the floor. The floor is the lowest large plane among `points`
/// that is level enough for cameras held upright. Gives the scene from their world: its origin is
/// the clear floor nearest to what the first camera looks at, and that camera looks toward -Z.
std::optional<Transform> level(std::span<const Vec3> points, std::span<const Transform> cameras);

}  // namespace umwelt
