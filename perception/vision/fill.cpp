#include <utility>

#include "perception/vision/canvas.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "perception/vision/fill.cpp"
#include "perception/each_target.hpp"
#include "perception/lanes-inl.hpp"

// A column enters a triangle by one edge and leaves by another. An edge is always followed from its
// left end, so the triangles on its two sides agree to the bit on where it is, and no ray slips
// between them.
HWY_BEFORE_NAMESPACE();
namespace umwelt::HWY_NAMESPACE {
namespace {

using raster::Canvas;
using raster::Queue;

constexpr int strip_px = Canvas::strip_px;

/// Triangles by their left, middle and right corners. Slopes are for each column to the right.
template <class T>
struct Outline {
  T left_x, left_y, middle_x, middle_y, right_x;
  T long_slope, left_slope, right_slope;
  T left_nearness, nearness_slope;  ///< Along the long edge, from left to right.
  T nearness_per_row, most_nearness;
};
using Outlines = Outline<std::array<float, Queue::capacity>>;

/// Calls `each` with the same field of both.
template <class A, class B, class Each>
HWY_INLINE void zip(A& a, B& b, Each each) {
  each(a.left_x, b.left_x);
  each(a.left_y, b.left_y);
  each(a.middle_x, b.middle_x);
  each(a.middle_y, b.middle_y);
  each(a.right_x, b.right_x);
  each(a.long_slope, b.long_slope);
  each(a.left_slope, b.left_slope);
  each(a.right_slope, b.right_slope);
  each(a.left_nearness, b.left_nearness);
  each(a.nearness_slope, b.nearness_slope);
  each(a.nearness_per_row, b.nearness_per_row);
  each(a.most_nearness, b.most_nearness);
}

HWY_INLINE Floats long_edge_at(const Outline<Floats>& t, Floats x) {
  return t.left_y + t.long_slope * (x - t.left_x);
}
HWY_INLINE Floats short_edge_at(const Outline<Floats>& t, Floats x) {
  return hn::IfThenElse(x < t.middle_x, t.left_y + t.left_slope * (x - t.left_x),
                        t.middle_y + t.right_slope * (x - t.middle_x));
}

HWY_INLINE void order_by_x(Points& a, Points& b) {
  const Mask swap = b.x < a.x;
  const Points first{hn::Min(a.x, b.x), hn::IfThenElse(swap, b.y, a.y),
                     hn::IfThenElse(swap, b.z, a.z)};
  b = {hn::Max(a.x, b.x), hn::IfThenElse(swap, a.y, b.y), hn::IfThenElse(swap, a.z, b.z)};
  a = first;
}

HWY_INLINE Outline<Floats> outline_of(Points l, Points m, Points r) {
  order_by_x(l, m);
  order_by_x(m, r);
  order_by_x(l, m);
  const auto per_column = [](Floats from, Floats to)
                              HWY_ATTR { return all(1) / hn::Max(to - from, all(1e-12f)); };
  const Floats along = per_column(l.x, r.x);
  const Floats long_slope = (r.y - l.y) * along, nearness_slope = (r.z - l.z) * along;
  const Floats thickness = m.y - (l.y + long_slope * (m.x - l.x));
  const Floats nearness_across = m.z - (l.z + nearness_slope * (m.x - l.x));
  return {l.x,
          l.y,
          m.x,
          m.y,
          r.x,
          long_slope,
          (m.y - l.y) * per_column(l.x, m.x),
          (r.y - m.y) * per_column(m.x, r.x),
          l.z,
          nearness_slope,
          hn::IfThenElseZero(hn::Abs(thickness) > all(1e-4f), nearness_across / thickness),
          most(l.z, m.z, r.z)};
}

/// Each is the rows of one strip that one triangle may cover.
struct Runs {
  static constexpr int full = 120;
  template <class T>
  using List = std::array<T, full + batch_size>;

  List<float> left, top;
  List<int> start;              ///< In the canvas.
  List<int> rows_and_triangle;  ///< The triangle is the low byte.
  int count = 0;
};
static_assert(Queue::capacity <= 256);

HWY_INLINE void paint_run(const Outline<Floats>& t, Floats x, Floats y, int rows, Ints id,
                          float* nearness_at, std::int32_t* ids_at) {
  const Floats one_side = long_edge_at(t, x);
  const Floats other_side =
      hn::IfThenElse(hn::And(x >= t.left_x, x < t.right_x), short_edge_at(t, x), one_side);
  const Floats edge_nearness = t.left_nearness + t.nearness_slope * (x - t.left_x);
  for (; rows > 0; --rows, y += all(1), nearness_at += strip_px, ids_at += strip_px) {
    const Mask covered = hn::Xor(y >= one_side, y >= other_side);
    const Floats nearness =
        hn::Min(edge_nearness + t.nearness_per_row * (y - one_side), t.most_nearness);
    const Floats old = hn::Load(floats, nearness_at);
    const Ints old_id = hn::Load(ints, ids_at);
    // A true mask is -1, so a higher id need only beat the next float down.
    const Floats to_beat =
        hn::BitCast(floats, hn::BitCast(ints, old) + hn::VecFromMask(ints, id > old_id));
    const Mask shows = hn::And(covered, nearness > to_beat);
    hn::Store(hn::IfThenElse(shows, nearness, old), floats, nearness_at);
    hn::Store(hn::IfThenElse(hn::RebindMask(ints, shows), id, old_id), ints, ids_at);
  }
}

HWY_NOINLINE void paint(Canvas& canvas, const Outlines& outlines, Runs& runs, SurfaceId surface) {
  const Ints id = hn::Set(ints, static_cast<std::int32_t>(surface));
  Lanes<float>* const nearness = canvas.nearness.data();
  Lanes<std::int32_t>* const ids = canvas.ids.data();
  for (int i = 0, count = std::exchange(runs.count, 0); i < count; ++i) {
    const auto packed = static_cast<unsigned>(runs.rows_and_triangle[i]);
    Outline<Floats> t;
    zip(t, outlines,
        [&](Floats& one, const auto& many) HWY_ATTR { one = all(many[packed & 0xffU]); });
    const int start = runs.start[i];
    for (int lane = 0; lane < strip_px; lane += lanes) {
      paint_run(t, counting_from(runs.left[i]) + all(static_cast<float>(lane)), all(runs.top[i]),
                static_cast<int>(packed >> 8U), id, &nearness[start][lane], &ids[start][lane]);
    }
  }
}

/// Lists each triangle's run in the strip from `left`, which it crosses from `first` to `last`.
HWY_INLINE void add_runs(const Canvas& canvas, const Outline<Floats>& t, Floats triangle,
                         Mask crosses, Floats left, Floats first, Floats last, Runs& runs) {
  const Floats a = long_edge_at(t, first), b = short_edge_at(t, first);
  const Floats c = long_edge_at(t, last), d = short_edge_at(t, last);
  const Floats corner =
      hn::IfThenElse(hn::And(first < t.middle_x, t.middle_x <= last), t.middle_y, a);
  const Floats slack = all(Canvas::slack_px);
  const Floats height = all(canvas.size_px.y());
  const Floats top = hn::Ceil(hn::Max(hn::Min(least(a, b, c), hn::Min(d, corner)) - slack, all(0)));
  const Floats end = hn::Ceil(hn::Min(hn::Max(most(a, b, c), hn::Max(d, corner)) + slack, height));

  const Packer packer(hn::And(crosses, top < end));
  const int at = runs.count;
  packer.store(left, &runs.left[at]);
  packer.store(top, &runs.top[at]);
  packer.store(rounded(left * all(1.0f / strip_px) * height + top), &runs.start[at]);
  packer.store(rounded((end - top) * all(256) + triangle), &runs.rows_and_triangle[at]);
  runs.count = at + packer.count();
}

void fill_queued(Canvas& canvas, Queue& queue, SurfaceId id) {
  alignas(32) Outlines outlines;
  Runs runs;
  const int count = std::exchange(queue.count, 0);
  for (int i = 0; i < count; i += lanes) {
    const Outline<Floats> t =
        outline_of(load(queue.corners[0], i), load(queue.corners[1], i), load(queue.corners[2], i));
    zip(t, outlines, [&](Floats some, auto& many) HWY_ATTR { hn::Store(some, floats, &many[i]); });

    const Floats triangle = counting_from(static_cast<float>(i));
    const Floats last =
        hn::IfThenElse(triangle < all(static_cast<float>(count)),
                       hn::Ceil(hn::Min(t.right_x, all(canvas.size_px.x()))) - all(1), all(-1));
    Floats first = hn::Ceil(hn::Max(t.left_x, all(0)));
    Floats left = hn::Floor(first * all(1.0f / strip_px)) * all(strip_px);
    for (; !hn::AllFalse(floats, first <= last); left += all(strip_px), first = left) {
      add_runs(canvas, t, triangle, first <= last, left, first,
               hn::Min(last, left + all(strip_px - 1)), runs);
      if (runs.count >= Runs::full) paint(canvas, outlines, runs, id);
    }
  }
  paint(canvas, outlines, runs, id);
}

}  // namespace
}  // namespace umwelt::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace umwelt {

HWY_EXPORT(fill_queued);

void raster::fill(Canvas& canvas, Queue& queue, SurfaceId id) {
  if (queue.count > 0) HWY_DYNAMIC_DISPATCH(fill_queued)(canvas, queue, id);
}

}  // namespace umwelt
#endif
