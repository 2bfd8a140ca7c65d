#pragma once
#include "core/geometry.hpp"

namespace umwelt {

/// The size along the scene's X and Z, in whole centimetres, of a rectangle about `centre` that
/// fits in the stage's bounds. That is the bounds' own size until the runtime moves its stage.
Vec2 play_area_about(const Vec3& centre, const Transform& scene_from_stage, const Vec2& bounds_m);

}  // namespace umwelt
