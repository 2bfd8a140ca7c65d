#include "perception/vision/canvas.hpp"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "perception/vision/canvas.cpp"
#include "perception/each_target.hpp"
#include "perception/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace umwelt::HWY_NAMESPACE {
namespace {

using raster::Canvas;

void blank(Canvas& canvas) {
  const Floats farthest = all(1 / canvas.range_m);
  for (Lanes<float>& row : canvas.nearness) {
    for (int lane = 0; lane < Canvas::strip_px; lane += lanes)
      hn::Store(farthest, floats, &row[lane]);
  }
  for (Lanes<std::int32_t>& row : canvas.ids) {
    for (int lane = 0; lane < Canvas::strip_px; lane += lanes) {
      hn::Store(hn::Zero(ints), ints, &row[lane]);
    }
  }
}

/// Copies whole vectors, so it may write up to a strip's width past the last pixel.
void copy_out(const Canvas& canvas, SurfaceId* ids, float* depths_m) {
  const Floats nothing = all(std::numeric_limits<float>::infinity());
  const int width = canvas.width;
  const int height = canvas.height;
  const Lanes<std::int32_t>* const own_ids = canvas.ids.data();
  const Lanes<float>* const own_nearness = canvas.nearness.data();
  for (int row = 0; row < height; ++row) {
    for (int left = 0, at = row; left < width; left += Canvas::strip_px, at += height) {
      for (int lane = 0; lane < Canvas::strip_px; lane += lanes) {
        const Words id = hn::BitCast(words, hn::Load(ints, &own_ids[at][lane]));
        const Floats depth = all(1) / hn::Load(floats, &own_nearness[at][lane]);
        const Mask empty = hn::RebindMask(floats, id == hn::Zero(words));
        const int pixel = row * width + left + lane;
        hn::StoreU(id, words, ids + pixel);
        hn::StoreU(hn::IfThenElse(empty, nothing, depth), floats, depths_m + pixel);
      }
    }
  }
}

}  // namespace
}  // namespace umwelt::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace umwelt {

HWY_EXPORT(blank);
HWY_EXPORT(copy_out);

void raster::clear(Canvas& canvas, const EyeCamera& camera) {
  canvas.width = camera.width;
  canvas.height = camera.height;
  canvas.size_px = Vec2(camera.width, camera.height);
  canvas.axis_px = Vec2(camera.width - 1, camera.height - 1) / 2;
  canvas.range_m = camera.range_m;
  const int rows = canvas.strip_at(camera.width - 1) + camera.height;
  canvas.nearness.resize(rows);
  canvas.ids.resize(rows);
  HWY_DYNAMIC_DISPATCH(blank)(canvas);
}

void raster::read(const Canvas& canvas, View& out) {
  const std::size_t pixels = static_cast<std::size_t>(canvas.width) * canvas.height;
  out.ids.resize(pixels + Canvas::strip_px);
  out.depth_m.resize(pixels + Canvas::strip_px);
  HWY_DYNAMIC_DISPATCH(copy_out)(canvas, out.ids.data(), out.depth_m.data());
  out.ids.resize(pixels);
  out.depth_m.resize(pixels);
}

}  // namespace umwelt
#endif
