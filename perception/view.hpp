#pragma once
#include <vector>

#include "core/geometry.hpp"
#include "core/ids.hpp"

namespace umwelt {

/// A pinhole with square pixels, looking along its -Z through the middle of the image.
struct EyeCamera {
  Transform world_from_eye;
  int width = 128;
  int height = 96;
  float focal_px = 44.8f;
  float range_m = 20;  ///< Nothing deeper is seen.

  /// The point at depth 1, in the eye's frame, behind a pixel's centre. Row 0 is the top.
  [[nodiscard]] Vec3 ray(int column, int row) const {
    return {static_cast<float>(2 * column + 1 - width) / (2 * focal_px),
            static_cast<float>(height - 2 * row - 1) / (2 * focal_px), -1};
  }
};

/// What an eye sees, row by row.
struct View {
  EyeCamera camera;
  std::vector<SurfaceId> ids;        ///< 0 where there is nothing.
  std::vector<float> depth_m;        ///< Along the view axis; infinite where there is nothing.
  EntityId viewer = EntityId::none;  ///< Whose eye it is. Her own body may show.

  /// How deep a pixel's ray is known to meet nothing.
  [[nodiscard]] float clear_to_m(int pixel) const {
    return ids[pixel] == 0 ? camera.range_m : depth_m[pixel];
  }
};

}  // namespace umwelt
