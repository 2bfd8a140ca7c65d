#include "perception/vision/dimness.hpp"

#include <limits>

#include "assets/colour.hpp"

namespace umwelt {
namespace {

/// More light than this is of no help.
constexpr float ample_brightness = 0.25f;

}  // namespace

// The light that a thing sends to the eye falls with the square of its distance.
float sight_in(float brightness) { return std::sqrt(saturate(brightness / ample_brightness)); }

void dim(const Lighting& lighting, View& view) {
  // Half of what is seen faces away from the sun.
  const float everywhere = luminance(lighting.ambient) + luminance(lighting.sun) / 2;
  if (everywhere >= ample_brightness || view.ids.empty()) return;

  EyeCamera& camera = view.camera;
  std::size_t pixel = 0;
  for (int row = 0; row < camera.height; ++row) {
    for (int column = 0; column < camera.width; ++column, ++pixel) {
      if (view.ids[pixel] == 0) continue;
      const Vec3 point = camera.world_from_eye * (camera.ray(column, row) * view.depth_m[pixel]);
      float brightness = everywhere;
      for (const Lamp& lamp : lighting.lamps) {
        brightness +=
            luminance(lamp.colour) / std::max((lamp.position - point).squaredNorm(), 0.01f);
      }
      if (view.depth_m[pixel] <= camera.range_m * sight_in(brightness)) continue;
      view.ids[pixel] = 0;
      view.depth_m[pixel] = std::numeric_limits<float>::infinity();
    }
  }
  camera.range_m *= sight_in(everywhere);
}

}  // namespace umwelt
