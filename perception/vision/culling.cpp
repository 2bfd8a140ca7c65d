#include "perception/vision/canvas.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "perception/vision/culling.cpp"
#include "perception/each_target.hpp"
#include "perception/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace umwelt::HWY_NAMESPACE {
namespace {

using raster::Canvas;
using raster::Footprints;
using raster::Lens;
using raster::PixelRect;

/// How far a box reaches from its centre along a direction.
HWY_INLINE Floats reach(const Points& half, Floats x, Floats y, Floats z) {
  return hn::Abs(x) * half.x + hn::Abs(y) * half.y + hn::Abs(z) * half.z;
}

/// What the columns and the rows of some boxes' footprints are both found from.
struct Depths {
  Floats centre_m;
  Floats nearness, least_nearness, centre_nearness;  ///< None is past the near plane's.
};

/// Finds the first and last columns (axis 0) or rows (axis 1), and whether there are any.
HWY_INLINE Mask span(const Canvas& canvas, const Lens& lens, int axis, const Points& centre,
                     const Points& half, const Depths& depths, int* first, int* last) {
  // Sheared so that a ray through the box is the z axis, the box is about as narrow as it can be.
  const Floats across = dot(lens.axes, axis, centre) + all(lens.origin[axis]);
  const float middle_px = canvas.axis_px[axis];
  const Floats ray = clamp(across * depths.centre_nearness, -middle_px, middle_px);
  const auto sheared = [&](int i) HWY_ATTR {
    return all(lens.axes(axis, i)) - ray * all(lens.axes(2, i));
  };
  const Floats offset = across - ray * depths.centre_m;
  const Floats spread =
      reach(half, sheared(0), sheared(1), sheared(2)) + all(1e-6f * std::abs(lens.origin[axis]));
  const Floats low = offset - spread, high = offset + spread;
  const Floats slack = all(2 * Canvas::slack_px);
  const Floats from = hn::Min(low * depths.nearness, low * depths.least_nearness) - slack;
  const Floats to = hn::Max(high * depths.nearness, high * depths.least_nearness) + slack;

  const Floats ray_px = ray + all(middle_px);
  const Floats from_px = hn::Ceil(clamp(ray_px + from, 0, 2 * middle_px + 1));
  const Floats to_px = clamp(ray_px + to, -1, 2 * middle_px);
  hn::Store(rounded(from_px), ints, first);
  hn::Store(rounded(hn::Floor(to_px)), ints, last);
  return from_px <= to_px;
}

void footprints_of(const Canvas& canvas, const Lens& lens, const BoxBatch& boxes, Footprints& out) {
  unsigned in_view = 0;
  for (int lane = 0; lane < batch_size; lane += lanes) {
    const Points centre = load(boxes.centre, lane);
    const Points half = load(boxes.half, lane);
    const Floats centre_m = dot(lens.axes, 2, centre) + all(lens.origin.z());
    const Floats half_m =
        reach(half, all(lens.axes(2, 0)), all(lens.axes(2, 1)), all(lens.axes(2, 2))) +
        all(2e-6f * std::abs(lens.origin.z()));
    const Floats near = all(eye_near_m);
    const Depths depths{centre_m, all(1.00001f) / hn::Max(centre_m - half_m, near),
                        all(1) / hn::Max(centre_m + half_m, near),
                        all(1) / hn::Max(centre_m, near)};
    auto& [left, top, right, bottom] = out.pixels;
    const Mask columns = span(canvas, lens, 0, centre, half, depths, &left[lane], &right[lane]);
    const Mask rows = span(canvas, lens, 1, centre, half, depths, &top[lane], &bottom[lane]);
    const Mask in_range =
        hn::And(centre_m + half_m >= near, centre_m - half_m <= all(canvas.range_m));
    hn::Store(depths.nearness, floats, &out.nearness[lane]);
    in_view |= bits_of(hn::And(hn::And(columns, rows), in_range), lane);
  }
  out.in_view = in_view & ((1U << static_cast<unsigned>(boxes.count)) - 1);
}

bool any_as_far(const Canvas& canvas, const PixelRect& pixels, float nearness) {
  const Floats first = all(static_cast<float>(pixels.left));
  const Floats last = all(static_cast<float>(pixels.right));
  for (int left = Canvas::strip_left_of(pixels.left); left <= pixels.right;
       left += Canvas::strip_px) {
    const Lanes<float>* const strip = &canvas.nearness[canvas.strip_at(left)];
    for (int lane = 0; lane < Canvas::strip_px; lane += lanes) {
      Floats farthest = hn::Load(floats, &strip[pixels.bottom][lane]);
      for (int row = pixels.top; row < pixels.bottom; row += 2) {
        farthest = hn::Min(farthest, hn::Min(hn::Load(floats, &strip[row][lane]),
                                             hn::Load(floats, &strip[row + 1][lane])));
      }
      const Floats x = counting_from(static_cast<float>(left + lane));
      const Mask within = hn::And(x >= first, x <= last);
      if (!hn::AllFalse(floats, hn::And(within, farthest <= all(nearness)))) return true;
    }
  }
  return false;
}

}  // namespace
}  // namespace umwelt::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace umwelt {

HWY_EXPORT(footprints_of);
HWY_EXPORT(any_as_far);

void raster::find_footprints(const Canvas& canvas, const Lens& lens, const BoxBatch& boxes,
                             Footprints& out) {
  HWY_DYNAMIC_DISPATCH(footprints_of)(canvas, lens, boxes, out);
}

bool raster::could_show(const Canvas& canvas, const PixelRect& pixels, float nearness) {
  return HWY_DYNAMIC_DISPATCH(any_as_far)(canvas, pixels, nearness);
}

}  // namespace umwelt
#endif
