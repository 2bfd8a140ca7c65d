#pragma once
#include <cstdint>

namespace umwelt {

/// What a frame has cost to prepare and to draw, shadows and all views included.
struct DrawingCost {
  struct Times {
    double preparing_s = 0;
    double drawing_s = 0;
  };

  std::int64_t draw_calls = 0;
  std::int64_t triangles = 0;  ///< Once for each eye or shadow map that they are sent to.
  std::int64_t posed_vertices = 0;
  Times processor;
  Times gpu;  ///< Of the latest frame that the GPU has finished, since it is never waited for.
};

}  // namespace umwelt
