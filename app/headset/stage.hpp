#pragma once
#include "sim/scene/scene.hpp"

namespace umwelt {

/// Where in the scene the middle of the runtime's stage is, until the room is realigned.
Vec3 stage_origin(const Scene& scene);

}  // namespace umwelt
