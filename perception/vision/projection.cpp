#include <bit>

#include "perception/vision/clipping.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "perception/vision/projection.cpp"
#include "perception/each_target.hpp"
#include "perception/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace umwelt::HWY_NAMESPACE {
namespace {

using raster::Canvas;
using raster::Placement;
using raster::Queue;

static_assert(Queue::full + batch_size * raster::most_clipped_triangles + batch_size <=
              Queue::capacity);

HWY_INLINE Points in_pinhole_space(const raster::Lens& lens, const Points& p) {
  return {dot(lens.axes, 0, p) + all(lens.origin.x()), dot(lens.axes, 1, p) + all(lens.origin.y()),
          dot(lens.axes, 2, p) + all(lens.origin.z())};
}

/// Column, row and nearness.
HWY_INLINE Points on_image(const Canvas& canvas, const Points& p) {
  const Floats nearness = all(1) / hn::Max(p.z, all(eye_near_m));
  return {p.x * nearness + all(canvas.axis_px.x()), p.y * nearness + all(canvas.axis_px.y()),
          nearness};
}

/// `chosen` has a bit for each triangle from `lane` on.
HWY_NOINLINE void clip(const Canvas& canvas, const Placement& placement, const TriangleBatch& batch,
                       int lane, unsigned chosen, Queue& queue) {
  TriangleBatch moved;
  for (std::size_t corner = 0; corner < 3; ++corner) {
    store(in_pinhole_space(placement.lens, load(batch.corners[corner], lane)),
          moved.corners[corner], 0);
  }
  for (; chosen != 0; chosen &= chosen - 1) {
    const auto corner = [&, i = std::countr_zero(chosen)](int which) {
      return Vec3(moved.corners[which][0][i], moved.corners[which][1][i],
                  moved.corners[which][2][i]);
    };
    queue_clipped(canvas, {corner(0), corner(1), corner(2)}, placement.skips_back_faces, queue);
  }
}

HWY_INLINE void queue_lanes(const Canvas& canvas, const Placement& placement,
                            const TriangleBatch& batch, int lane, Queue& queue) {
  const Points p = in_pinhole_space(placement.lens, load(batch.corners[0], lane));
  const Points q = in_pinhole_space(placement.lens, load(batch.corners[1], lane));
  const Points r = in_pinhole_space(placement.lens, load(batch.corners[2], lane));
  const Points a = on_image(canvas, p), b = on_image(canvas, q), c = on_image(canvas, r);

  const Floats slack = all(Canvas::slack_px);
  const Floats left = least(a.x, b.x, c.x), right = most(a.x, b.x, c.x);
  const Floats top = least(a.y, b.y, c.y) - slack, bottom = most(a.y, b.y, c.y) + slack;
  const Floats width = all(canvas.size_px.x()), height = all(canvas.size_px.y());
  Mask shown = hn::And(hn::Ceil(hn::Max(left, all(0))) < hn::Min(right, width),
                       hn::Ceil(hn::Max(top, all(0))) < hn::Min(bottom, height));
  if (placement.skips_back_faces) {  // But not those so nearly edge-on that rounding decides.
    const Floats back_area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    shown = hn::And(shown, back_area <= slack * ((right - left) + (bottom - top)));
  }

  const Mask too_near = least(p.z, q.z, r.z) < all(eye_near_m);
  const Mask far_off = hn::Or(hn::Min(left, top) < all(-raster::guard_px),
                              hn::Max(right - width, bottom - height) > all(raster::guard_px));
  const Mask needs_clipping = hn::Or(too_near, hn::And(far_off, shown));
  const Packer packer(hn::AndNot(needs_clipping, shown));
  const int end = queue.count;
  packer.store(a, queue.corners[0], end);
  packer.store(b, queue.corners[1], end);
  packer.store(c, queue.corners[2], end);
  queue.count = end + packer.count();

  if (HWY_LIKELY(hn::AllFalse(floats, needs_clipping))) return;
  const unsigned chosen = bits_of(hn::And(needs_clipping, most(p.z, q.z, r.z) >= all(eye_near_m)));
  if (chosen != 0) clip(canvas, placement, batch, lane, chosen, queue);
}

void queue_batches(Canvas& canvas, const Placement& placement,
                   std::span<const TriangleBatch> batches, Queue& queue) {
  for (const TriangleBatch& batch : batches) {
    for (int lane = 0; lane < batch_size; lane += lanes)
      queue_lanes(canvas, placement, batch, lane, queue);
    if (queue.count >= Queue::full) fill(canvas, queue, placement.id);
  }
}

}  // namespace
}  // namespace umwelt::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace umwelt {

HWY_EXPORT(queue_batches);

void raster::draw(Canvas& canvas, const Placement& placement,
                  std::span<const TriangleBatch> batches, Queue& queue) {
  HWY_DYNAMIC_DISPATCH(queue_batches)(canvas, placement, batches, queue);
}

}  // namespace umwelt
#endif
