#pragma once
#include <span>
#include <vector>

#include "perception/vision/rasteriser.hpp"

// The rasteriser's inner half: the pixels, and the SIMD code that tests and fills them.
//
// It works in "pinhole space": the eye's frame, stretched so that (x / z, y / z) is a point's place
// in pixels right of and below the middle of the image, and z is its depth. "Nearness" is 1 / z,
// which on a plane is linear in that place.
namespace umwelt::raster {

/// Inclusive.
struct PixelRect {
  int left = 0;
  int top = 0;
  int right = -1;
  int bottom = -1;
};

struct RectBatch {
  Lanes<int> left, top, right, bottom;

  [[nodiscard]] PixelRect operator[](int lane) const {
    return {left[lane], top[lane], right[lane], bottom[lane]};
  }
};

/// Pixels lie in upright strips, each of which runs from top to bottom in memory.
struct Canvas {
  static constexpr int strip_px = batch_size;
  /// A triangle's bounds are widened by this, which is far more than projecting rounds them by.
  static constexpr float slack_px = 0.002f;

  int width = 0;
  int height = 0;
  Vec2 size_px = Vec2::Zero();
  Vec2 axis_px = Vec2::Zero();  ///< The column and row that the view axis goes through.
  float range_m = 0;
  std::vector<Lanes<float>> nearness;
  std::vector<Lanes<std::int32_t>> ids;  ///< Signed, because SIMD compares those in one step.

  /// Where row 0 is of the strip that holds a column.
  [[nodiscard]] int strip_at(int column) const {
    return static_cast<int>(static_cast<unsigned>(column) / strip_px) * height;
  }
  static int strip_left_of(int column) { return column & -strip_px; }
};

/// Takes a frame to pinhole space.
struct Lens {
  Eigen::Matrix3f axes;
  Vec3 origin;
};

/// One drawable, as this eye sees it.
struct Placement {
  Lens lens;
  SurfaceId id = 0;
  bool skips_back_faces = false;
};

/// Where on the canvas the contents of some boxes could show, and how near they could be.
struct Footprints {
  RectBatch pixels;
  Lanes<float> nearness;
  unsigned in_view = 0;  ///< A bit for each box that covers a pixel's centre within range.
};

/// Triangles that may cover a pixel's centre, waiting until there are enough to fill the lanes.
struct Queue {
  static constexpr int full = 64;
  static constexpr int capacity = 128;

  /// [corner][column, row or nearness]
  alignas(32) std::array<std::array<std::array<float, capacity>, 3>, 3> corners{};
  int count = 0;
};

// canvas.cpp
void clear(Canvas& canvas, const EyeCamera& camera);
/// Fills a view's ids and depths.
void read(const Canvas& canvas, View& out);

// culling.cpp
void find_footprints(const Canvas& canvas, const Lens& lens, const BoxBatch& boxes,
                     Footprints& out);
/// Whether something as near as this could show in any of these pixels.
bool could_show(const Canvas& canvas, const PixelRect& pixels, float nearness);

// projection.cpp
/// The last few may be left in the queue.
void draw(Canvas& canvas, const Placement& placement, std::span<const TriangleBatch> batches,
          Queue& queue);

// fill.cpp
/// Paints all in the queue, and empties it.
void fill(Canvas& canvas, Queue& queue, SurfaceId id);

}  // namespace umwelt::raster
