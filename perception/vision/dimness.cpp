#include "perception/vision/dimness.hpp"

#include <limits>

#include "assets/colour.hpp"
#include "assets/rooms/outline.hpp"
#include "world/smoke.hpp"

namespace umwelt {
namespace {

/// More light than this is of no help.
constexpr float ample_brightness = 0.25f;
/// What does not shine is lost at this optical depth (Jin 1978).
constexpr float hiding_depth = 3;

/// How far an eye sees along the level, where that is under `range_m`.
float sight_through_m(const Smoke& smoke, const Vec2& eye, const Vec2& way, float range_m) {
  const float stride_m = smoke.grid.cell_m / 2;
  float depth = 0;
  for (int step = 0; static_cast<float>(step) * stride_m < range_m; ++step) {
    const float gone_m = static_cast<float>(step) * stride_m;
    const float per_m =
        smoke.extinction_per_m[smoke.grid.cell_of(eye + way * (gone_m + stride_m / 2))];
    if (depth + per_m * stride_m > hiding_depth) return gone_m + (hiding_depth - depth) / per_m;
    depth += per_m * stride_m;
  }
  return std::numeric_limits<float>::infinity();
}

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

// Smoke is the same at every height, so one line for each bearing does for all the pixels.
void dim(const Smoke& smoke, View& view) {
  constexpr int bearings = 128;
  EyeCamera& camera = view.camera;
  const Vec3& eye = camera.world_from_eye.position;
  if (view.ids.empty() || eye.y() > smoke.top_y) return;
  std::array<float, bearings> sight_m{};
  float range_m = camera.range_m;
  std::size_t pixel = 0;
  for (int row = 0; row < camera.height; ++row) {
    for (int column = 0; column < camera.width; ++column, ++pixel) {
      const Vec3 ray = camera.world_from_eye.rotation * camera.ray(column, row);
      // It goes once round in 4, as an angle does in 2 pi, and costs far less.
      const float across = ray.x() / (std::abs(ray.x()) + std::abs(ray.z()) + 1e-9f);
      const float turn = ray.z() < 0 ? 1 + across : 3 - across;
      float& along_m = sight_m[static_cast<int>(turn * bearings / 4) % bearings];
      if (along_m == 0)
        along_m =
            sight_through_m(smoke, on_plan(eye), on_plan(ray).normalized(), 2 * camera.range_m);
      const float deepest_m = along_m / ray.norm();
      if (view.depth_m[pixel] <= deepest_m) continue;
      view.ids[pixel] = 0;
      view.depth_m[pixel] = std::numeric_limits<float>::infinity();
      range_m = std::min(range_m, deepest_m);
    }
  }
  camera.range_m = range_m;
}

}  // namespace umwelt
