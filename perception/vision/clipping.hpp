#pragma once
#include <array>

#include "perception/vision/canvas.hpp"

namespace umwelt::raster {

/// A triangle with a corner this far off the image must be clipped, or it would round coarsely.
constexpr float guard_px = 200;
/// Each of five planes may add a corner.
constexpr int most_clipped_triangles = 6;

/// Queues the part of a triangle of pinhole space that is beyond the near plane and not far off
/// the image. An edge is cut at the same points whichever triangle it belongs to.
void queue_clipped(const Canvas& canvas, const std::array<Vec3, 3>& corners, bool skips_back_faces,
                   Queue& queue);

}  // namespace umwelt::raster
