#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "perception/vision/rasteriser.hpp"

// The rasteriser's inner half: tiles of depths and ids, and the SIMD code that fills them.
//
// It works in "pinhole space": the eye's frame, stretched so that (x / z, y / z) is a point's place
// in pixels right of and below the middle of the image, and z is its depth.
namespace umwelt::raster {

/// Inclusive.
struct PixelRect {
  int left = 0;
  int top = 0;
  int right = -1;
  int bottom = -1;

  [[nodiscard]] bool empty() const { return left > right || top > bottom; }
};

struct Canvas {
  static constexpr int tile_px = 8;
  /// Bounds are widened by this, which is far more than projecting can round them by.
  static constexpr float slack_px = 0.01f;

  template <class T>
  using Pixels = std::array<std::array<T, tile_px>, tile_px>;
  struct alignas(64) Tile {
    Pixels<float> depth_m;
    Pixels<SurfaceId> ids;
  };

  int width = 0;
  int height = 0;
  int tiles_across = 0;
  Vec2 axis_px = Vec2::Zero();  ///< The column and row that the view axis goes through.
  float range_m = 0;
  std::vector<Tile> tiles;
  std::vector<float> farthest_m;  ///< For each tile: no pixel of it is deeper.

  /// The pixels whose rays may meet a box of pinhole space, between the near plane and the range.
  [[nodiscard]] PixelRect pixels_of(const Vec3& low, const Vec3& high) const {
    const bool in_range = high.z() >= eye_near_m && low.z() <= range_m;
    if (!in_range) return {};
    const float near_scale = 1 / std::max(low.z(), eye_near_m);
    const float far_scale = 1 / high.z();
    const auto first = [&](int axis, int count) {
      const float at = std::min(low[axis] * near_scale, low[axis] * far_scale) + axis_px[axis];
      return static_cast<int>(
          std::min(std::max(0.0f, at + 1 - slack_px), static_cast<float>(count)));
    };
    const auto last = [&](int axis, int count) {
      const float at = std::max(high[axis] * near_scale, high[axis] * far_scale) + axis_px[axis];
      return static_cast<int>(
                 std::min(std::max(0.0f, at + 1 + slack_px), static_cast<float>(count))) -
             1;
    };
    return {first(0, width), first(1, height), last(0, width), last(1, height)};
  }
};

/// One drawable, as this eye sees it.
struct Placement {
  Eigen::Matrix3f axes;  ///< With `origin`, takes the mesh's frame to pinhole space.
  Vec3 origin;
  SurfaceId id = 0;
  bool skips_back_faces = false;
};

void clear(Canvas& canvas, const EyeCamera& camera);
/// Whether something at `depth_m` could show in any of these pixels.
bool could_show(const Canvas& canvas, const PixelRect& pixels, float depth_m);
void draw(Canvas& canvas, const Placement& placement,
          std::span<const ClusteredMesh::Batch> batches);
/// Fills a view's ids and depths.
void read(const Canvas& canvas, View& out);

}  // namespace umwelt::raster
