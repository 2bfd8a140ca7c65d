#pragma once
#include "app/plan/trails.hpp"
#include "assets/image.hpp"

namespace umwelt {

/// The run from above, with +X to the right and +Z down: the true walls, what one actor knows by
/// now, and everyone's path. Where there are storeys, each place shows the one that she came
/// nearest to.
Image draw_plan(const TrailedShow& show, std::size_t actor);

}  // namespace umwelt
