#include "perception/memory/depth_pyramid.hpp"

#include <span>

#include "core/pooled.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "perception/memory/depth_pyramid.cpp"
#include "perception/each_target.hpp"
#include "perception/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace umwelt::HWY_NAMESPACE {
namespace {

using Level = DepthPyramid::Level;

void find_clear_depths(const View& view, Level& out) {
  const std::span<const SurfaceId> ids = view.ids;
  const std::span<const float> depths_m = view.depth_m;
  const Floats range = all(view.camera.range_m);
  float* const nearest = out.nearest_m.data();
  float* const farthest = out.farthest_m.data();
  for (int pixel = 0; pixel < std::ssize(ids); pixel += lanes) {
    const Mask empty = hn::RebindMask(floats, load_some(words, ids, pixel) == hn::Zero(words));
    const Floats depth = hn::IfThenElse(empty, range, load_some(floats, depths_m, pixel));
    hn::StoreU(depth, floats, nearest + pixel);
    hn::StoreU(depth, floats, farthest + pixel);
  }
}

/// Joins each value with those right of it, below it, and both. Edges are joined with themselves.
template <class Join>
HWY_INLINE void widen(float* values, int width, int height, Join join) {
  const Floats last_x = all(static_cast<float>(width - 1));
  for (int row = 0; row < height; ++row, values += width) {
    const float* const below = row + 1 < height ? values + width : values;
    Floats x = counting_from(0);
    for (int i = 0; i < width; i += lanes, x += all(lanes)) {
      const Floats own = hn::LoadU(floats, values + i);
      const Floats column = join(own, hn::LoadU(floats, below + i));
      const Floats next = join(hn::LoadU(floats, values + i + 1), hn::LoadU(floats, below + i + 1));
      const Floats edge = hn::IfThenElse(x == last_x, column, own);
      hn::StoreU(hn::IfThenElse(x < last_x, join(column, next), edge), floats, values + i);
    }
  }
}

void widen_ranges(Level& level) {
  widen(level.nearest_m.data(), level.width, level.height,
        [](Floats a, Floats b) HWY_ATTR { return hn::Min(a, b); });
  widen(level.farthest_m.data(), level.width, level.height,
        [](Floats a, Floats b) HWY_ATTR { return hn::Max(a, b); });
}

}  // namespace
}  // namespace umwelt::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace umwelt {

HWY_EXPORT(find_clear_depths);
HWY_EXPORT(widen_ranges);

namespace {

using Level = DepthPyramid::Level;

Level blank_level(int width, int height) {
  const std::size_t size = static_cast<std::size_t>(width) * height + 8;
  return {width, height, pooled::Vector<float>(size), pooled::Vector<float>(size)};
}

/// Windows at even places do not overlap, so they are the squares of the next level.
Level every_other(const Level& windows) {
  Level squares = blank_level((windows.width + 1) / 2, (windows.height + 1) / 2);
  for (int row = 0, to = 0; row < windows.height; row += 2) {
    for (int from = row * windows.width; from < (row + 1) * windows.width; from += 2, ++to) {
      squares.nearest_m[to] = windows.nearest_m[from];
      squares.farthest_m[to] = windows.farthest_m[from];
    }
  }
  return squares;
}

Level widened(Level level) {
  HWY_DYNAMIC_DISPATCH(widen_ranges)(level);
  return level;
}

}  // namespace

DepthPyramid::DepthPyramid(const View& view)
    : quads_(blank_level(view.camera.width, view.camera.height)) {
  HWY_DYNAMIC_DISPATCH(find_clear_depths)(view, quads_);
  HWY_DYNAMIC_DISPATCH(widen_ranges)(quads_);
  windows_.push_back(widened(every_other(widened(quads_))));
  while (windows_.back().width * windows_.back().height > 1) {
    windows_.push_back(widened(every_other(windows_.back())));
  }
}

}  // namespace umwelt
#endif
