#include "perception/vision/canvas.hpp"

#include <bit>
#include <limits>

// Eight lanes are all that is used, so the targets beyond AVX2 would only lengthen the build.
// Scalable vectors cannot be kept in arrays.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS \
  ((HWY_AVX2 - 1) | HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "perception/vision/canvas.cpp"
#include <hwy/foreach_target.h>  // Compiles this file again for each instruction set.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace umwelt::raster::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int tile_px = Canvas::tile_px;
constexpr hn::CappedTag<float, tile_px> floats;
constexpr hn::RebindToUnsigned<decltype(floats)> words;
constexpr int lanes = static_cast<int>(hn::MaxLanes(floats));
using Floats = hn::Vec<decltype(floats)>;
using Mask = hn::Mask<decltype(floats)>;

/// A triangle in pinhole space.
using Corners = std::array<Vec3, 3>;

HWY_INLINE Floats all(float value) { return hn::Set(floats, value); }
HWY_INLINE Floats counting_from(float first) {
  alignas(32) static constexpr std::array<float, tile_px> steps{0, 1, 2, 3, 4, 5, 6, 7};
  return all(first) + hn::Load(floats, steps.data());
}
HWY_INLINE Floats least(Floats a, Floats b, Floats c) { return hn::Min(hn::Min(a, b), c); }
HWY_INLINE Floats most(Floats a, Floats b, Floats c) { return hn::Max(hn::Max(a, b), c); }

HWY_INLINE unsigned bits_of(Mask mask) {
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(floats, mask, bits.data());
  return bits[0];
}

/// A bit for each row of the tiles from `top` down that is among `pixels`.
HWY_INLINE unsigned rows_of(const PixelRect& pixels, int top) {
  const auto above = [&](int row) { return (1U << std::clamp(row - top, 0, tile_px)) - 1; };
  return above(pixels.bottom + 1) & ~above(pixels.top);
}

/// Fills `rows`, a bit for each, of the tile whose first pixel is at `left` and `top`.
///
/// This is Woop, Benthin and Wald's watertight test: the corners are sheared so that the pixel's
/// ray is the z axis, and each edge's side is then exact or zero, which counts as inside. It needs
/// no clipping at the near plane.
HWY_INLINE void fill(Canvas& canvas, Canvas::Tile& tile, int left, int top, unsigned rows,
                     const Corners& corners, SurfaceId surface) {
  const auto& [a, b, c] = corners;
  const Floats az = all(a.z()), bz = all(b.z()), cz = all(c.z());
  const Floats a_y = all(a.y()), b_y = all(b.y()), c_y = all(c.y());
  const Floats zero = hn::Zero(floats);
  const auto id = hn::Set(words, surface);
  for (int lane = 0; lane < tile_px; lane += lanes) {
    const Floats x = counting_from(static_cast<float>(left + lane) - canvas.axis_px.x());
    const Floats ax = all(a.x()) - x * az, bx = all(b.x()) - x * bz, cx = all(c.x()) - x * cz;
    for (unsigned pending = rows; pending != 0; pending &= pending - 1) {
      const int row = std::countr_zero(pending);
      const Floats y = all(static_cast<float>(top + row) - canvas.axis_px.y());
      const Floats ay = a_y - y * az, by = b_y - y * bz, cy = c_y - y * cz;
      const Floats u = bx * cy - by * cx, v = cx * ay - cy * ax, w = ax * by - ay * bx;
      const Mask inside = hn::Or(least(u, v, w) >= zero, most(u, v, w) <= zero);
      const Floats depth = (u * az + v * bz + w * cz) / (u + v + w);

      float* const depths = &tile.depth_m[row][lane];
      SurfaceId* const ids = &tile.ids[row][lane];
      const Floats old_depth = hn::Load(floats, depths);
      const auto old_id = hn::Load(words, ids);
      const Mask wins_tie = hn::And(depth == old_depth, hn::RebindMask(floats, id > old_id));
      const Mask shows =
          hn::And(hn::And(inside, depth >= all(eye_near_m)), hn::Or(depth < old_depth, wins_tie));
      hn::Store(hn::IfThenElse(shows, depth, old_depth), floats, depths);
      hn::Store(hn::IfThenElse(hn::RebindMask(words, shows), id, old_id), words, ids);
    }
  }
}

HWY_INLINE float farthest_in(const Canvas::Tile& tile) {
  Floats farthest = hn::Zero(floats);
  for (const auto& row : tile.depth_m) {
    for (int lane = 0; lane < tile_px; lane += lanes) {
      farthest = hn::Max(farthest, hn::Load(floats, &row[lane]));
    }
  }
  return hn::GetLane(hn::MaxOfLanes(floats, farthest));
}

/// Bounds on a large triangle that let it skip the tiles where it is hidden, and the rows of a
/// tile where it covers no pixel's centre. They are a little loose, so `fill` has the last word.
class Outline {
 public:
  Outline(const Canvas& canvas, const Corners& corners) {
    using Vector = Eigen::Vector3d;
    const Vector a = corners[0].cast<double>();
    const Vector b = corners[1].cast<double>();
    const Vector c = corners[2].cast<double>();
    // Over the image, these give each corner's weight divided by depth; their sum is 1 / depth.
    const double scale = 1 / a.dot(b.cross(c));
    std::array<Vector, 4> planes{b.cross(c) * scale, c.cross(a) * scale, a.cross(b) * scale,
                                 (b - a).cross(c - a) * scale};
    for (Vector& plane : planes) {
      plane.z() += (std::abs(plane.x()) + std::abs(plane.y())) * margin_px -
                   plane.x() * canvas.axis_px.x() - plane.y() * canvas.axis_px.y();
    }
    for (std::size_t i = 0; i < 3; ++i) {
      const Vector& plane = planes[i];
      const double across =
          std::copysign(std::max(std::abs(plane.x()), std::abs(plane.y()) * 1e-9), plane.x());
      edges_[i] = {static_cast<float>(-plane.y() / across), static_cast<float>(-plane.z() / across),
                   across > 0};
    }
    nearness_ = planes[3];
    nearness_.z() += (std::max(nearness_.x(), 0.0) + std::max(nearness_.y(), 0.0)) * (tile_px - 1);
    is_edge_on_ = !std::ranges::all_of(
        edges_, [](const Edge& edge) { return std::isfinite(edge.slope + edge.start); });
  }

  [[nodiscard]] bool is_edge_on() const { return is_edge_on_; }
  [[nodiscard]] bool may_show(int left, int top, float farthest_m) const {
    return (nearness_.x() * left + nearness_.y() * top + nearness_.z()) * farthest_m >= 0.99;
  }

  /// The first and last columns that it may cover in each of the rows from `top` on.
  HWY_INLINE void spans(int top, const PixelRect& pixels, Floats& first, Floats& last) const {
    const Floats rows = counting_from(static_cast<float>(top));
    first = all(static_cast<float>(pixels.left));
    last = all(static_cast<float>(pixels.right));
    for (const Edge& edge : edges_) {
      const Floats column = rows * all(edge.slope) + all(edge.start);
      if (edge.is_left) first = hn::Max(first, column);
      if (!edge.is_left) last = hn::Min(last, column);
    }
    first = hn::Ceil(first);
  }

 private:
  static constexpr double margin_px = 0.1;

  struct Edge {
    float slope;  ///< Columns a row.
    float start;  ///< Its column in row 0.
    bool is_left;
  };

  std::array<Edge, 3> edges_{};
  Eigen::Vector3d nearness_;  ///< The most that 1 / depth is in the tile from a column and row.
  bool is_edge_on_;
};

void draw_large(Canvas& canvas, const Corners& corners, const PixelRect& pixels, SurfaceId id) {
  const Outline outline(canvas, corners);
  if (outline.is_edge_on()) return;
  for (int top = pixels.top / tile_px * tile_px; top <= pixels.bottom; top += tile_px) {
    alignas(32) std::array<float, tile_px> firsts, lasts;
    unsigned covered = 0;
    for (int lane = 0; lane < tile_px; lane += lanes) {
      Floats first, last;
      outline.spans(top + lane, pixels, first, last);
      hn::Store(first, floats, &firsts[lane]);
      hn::Store(last, floats, &lasts[lane]);
      covered |= bits_of(first <= last) << static_cast<unsigned>(lane);
    }
    covered &= rows_of(pixels, top);
    for (int left = pixels.left / tile_px * tile_px; covered != 0 && left <= pixels.right;
         left += tile_px) {
      unsigned rows = 0;
      for (int lane = 0; lane < tile_px; lane += lanes) {
        const Mask meets =
            hn::And(hn::Load(floats, &firsts[lane]) < all(static_cast<float>(left + tile_px)),
                    hn::Load(floats, &lasts[lane]) >= all(static_cast<float>(left)));
        rows |= bits_of(meets) << static_cast<unsigned>(lane) & covered;
      }
      const int tile = top / tile_px * canvas.tiles_across + left / tile_px;
      if (rows == 0 || !outline.may_show(left, top, canvas.farthest_m[tile])) continue;
      fill(canvas, canvas.tiles[tile], left, top, rows, corners, id);
      canvas.farthest_m[tile] = farthest_in(canvas.tiles[tile]);
    }
  }
}

HWY_INLINE void draw_small(Canvas& canvas, const Corners& corners, const PixelRect& pixels,
                           SurfaceId id) {
  for (int top = pixels.top / tile_px * tile_px; top <= pixels.bottom; top += tile_px) {
    for (int left = pixels.left / tile_px * tile_px; left <= pixels.right; left += tile_px) {
      fill(canvas, canvas.tiles[top / tile_px * canvas.tiles_across + left / tile_px], left, top,
           rows_of(pixels, top), corners, id);
    }
  }
}

/// A batch in pinhole space, with what is needed to draw each of its triangles.
struct SetUp {
  ClusteredMesh::Batch batch;
  alignas(32) std::array<ClusteredMesh::Batch::Lanes, 4> pixels;  ///< As in PixelRect.
  unsigned whole = 0;     ///< A bit for each triangle that may cover one of its `pixels`.
  unsigned crossing = 0;  ///< And for each that crosses the near plane, so has no `pixels`.

  [[nodiscard]] Corners corners(int lane) const {
    const auto at = [&](int i) {
      return Vec3(batch.corners[i][0][lane], batch.corners[i][1][lane], batch.corners[i][2][lane]);
    };
    return {at(0), at(1), at(2)};
  }
  [[nodiscard]] PixelRect rect(int lane) const {
    return {static_cast<int>(pixels[0][lane]), static_cast<int>(pixels[1][lane]),
            static_cast<int>(pixels[2][lane]), static_cast<int>(pixels[3][lane])};
  }
};

/// Transforms and bounds the triangles in the lanes from `lane` on.
HWY_INLINE void set_up(const Canvas& canvas, const Placement& placement,
                       const ClusteredMesh::Batch& batch, int lane, SetUp& out) {
  Floats x[3], y[3], z[3];  // NOLINT(modernize-avoid-c-arrays): std::array drops their alignment.
#pragma GCC unroll 3
  for (int corner = 0; corner < 3; ++corner) {
    const auto& from = batch.corners[corner];
    auto& to = out.batch.corners[corner];
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; ++axis) {
      hn::Store(all(placement.axes(axis, 0)) * hn::Load(floats, &from[0][lane]) +
                    all(placement.axes(axis, 1)) * hn::Load(floats, &from[1][lane]) +
                    all(placement.axes(axis, 2)) * hn::Load(floats, &from[2][lane]) +
                    all(placement.origin[axis]),
                floats, &to[axis][lane]);
    }
    z[corner] = hn::Load(floats, &to[2][lane]);
    const Floats scale = all(1) / hn::Max(z[corner], all(eye_near_m));
    x[corner] = hn::Load(floats, &to[0][lane]) * scale + all(canvas.axis_px.x());
    y[corner] = hn::Load(floats, &to[1][lane]) * scale + all(canvas.axis_px.y());
  }

  const Floats slack = all(Canvas::slack_px);
  const Floats low_x = least(x[0], x[1], x[2]) - slack, high_x = most(x[0], x[1], x[2]) + slack;
  const Floats low_y = least(y[0], y[1], y[2]) - slack, high_y = most(y[0], y[1], y[2]) + slack;
  const Floats left = hn::Ceil(hn::Max(low_x, all(0)));
  const Floats top = hn::Ceil(hn::Max(low_y, all(0)));
  const Floats right = hn::Min(high_x, all(static_cast<float>(canvas.width - 1)));
  const Floats bottom = hn::Min(high_y, all(static_cast<float>(canvas.height - 1)));
  hn::Store(left, floats, &out.pixels[0][lane]);
  hn::Store(top, floats, &out.pixels[1][lane]);
  hn::Store(right, floats, &out.pixels[2][lane]);
  hn::Store(bottom, floats, &out.pixels[3][lane]);

  const Mask beyond_near = least(z[0], z[1], z[2]) >= all(eye_near_m);
  Mask whole = hn::And(beyond_near, hn::And(left <= right, top <= bottom));
  if (placement.skips_back_faces) {  // But not those so nearly edge-on that rounding decides.
    const Floats back_area = (x[1] - x[0]) * (y[2] - y[0]) - (y[1] - y[0]) * (x[2] - x[0]);
    whole = hn::And(whole, back_area <= slack * (high_x - low_x + high_y - low_y));
  }
  const Mask crossing = hn::AndNot(beyond_near, most(z[0], z[1], z[2]) >= all(eye_near_m));
  out.whole |= bits_of(whole) << static_cast<unsigned>(lane);
  out.crossing |= bits_of(crossing) << static_cast<unsigned>(lane);
}

/// The pixels that may show the part of a triangle beyond the near plane.
PixelRect clipped_pixels(const Canvas& canvas, const Corners& corners) {
  Box image;  // Each point is projected to depth 1.
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3& from = corners[i];
    const Vec3& to = corners[(i + 1) % 3];
    if (from.z() >= eye_near_m) image.extend(Vec3(from / from.z()));
    if ((from.z() >= eye_near_m) == (to.z() >= eye_near_m)) continue;
    image.extend(Vec3(mix(from, to, (eye_near_m - from.z()) / (to.z() - from.z())) / eye_near_m));
  }
  const Vec3 pixel(1, 1, 0);  // Clipping a long edge rounds coarsely.
  const float depth_m = mix(eye_near_m, canvas.range_m, 0.5f);
  return canvas.pixels_of((image.min() - pixel) * depth_m, (image.max() + pixel) * depth_m);
}

void draw_batches(Canvas& canvas, const Placement& placement,
                  std::span<const ClusteredMesh::Batch> batches) {
  SetUp ready;
  for (const ClusteredMesh::Batch& batch : batches) {
    ready.whole = ready.crossing = 0;
    for (int lane = 0; lane < tile_px; lane += lanes) set_up(canvas, placement, batch, lane, ready);

    for (unsigned pending = ready.whole; pending != 0; pending &= pending - 1) {
      const int lane = std::countr_zero(pending);
      const PixelRect pixels = ready.rect(lane);
      if (pixels.right - pixels.left + pixels.bottom - pixels.top < 2 * tile_px) {
        draw_small(canvas, ready.corners(lane), pixels, placement.id);
      } else {
        draw_large(canvas, ready.corners(lane), pixels, placement.id);
      }
    }
    for (unsigned pending = ready.crossing; pending != 0; pending &= pending - 1) {
      const Corners corners = ready.corners(std::countr_zero(pending));
      const PixelRect pixels = clipped_pixels(canvas, corners);
      if (!pixels.empty()) draw_large(canvas, corners, pixels, placement.id);
    }
  }
}

bool any_as_deep(const Canvas& canvas, const PixelRect& pixels, float depth_m) {
  for (int top = pixels.top / tile_px * tile_px; top <= pixels.bottom; top += tile_px) {
    for (int left = pixels.left / tile_px * tile_px; left <= pixels.right; left += tile_px) {
      const int tile = top / tile_px * canvas.tiles_across + left / tile_px;
      if (canvas.farthest_m[tile] < depth_m) continue;
      for (int lane = 0; lane < tile_px; lane += lanes) {
        Floats deepest = hn::Zero(floats);
        for (int row = std::max(pixels.top - top, 0); row < tile_px && top + row <= pixels.bottom;
             ++row) {
          deepest = hn::Max(deepest, hn::Load(floats, &canvas.tiles[tile].depth_m[row][lane]));
        }
        const Floats x = counting_from(static_cast<float>(left + lane));
        const Mask within = hn::And(x >= all(static_cast<float>(pixels.left)),
                                    x <= all(static_cast<float>(pixels.right)));
        if (!hn::AllFalse(floats, hn::And(within, deepest >= all(depth_m)))) return true;
      }
    }
  }
  return false;
}

/// Copies whole rows of tiles, so it may write up to a tile's width past the last pixel.
void copy_out(const Canvas& canvas, SurfaceId* ids, float* depths_m) {
  const Floats nothing = all(std::numeric_limits<float>::infinity());
  for (int row = 0; row < canvas.height; ++row) {
    const int first_tile = row / tile_px * canvas.tiles_across;
    for (int column = 0; column < canvas.width; column += lanes) {
      const Canvas::Tile& tile = canvas.tiles[first_tile + column / tile_px];
      const auto id = hn::Load(words, &tile.ids[row % tile_px][column % tile_px]);
      const Floats depth = hn::Load(floats, &tile.depth_m[row % tile_px][column % tile_px]);
      const Mask empty = hn::RebindMask(floats, id == hn::Zero(words));
      const int pixel = row * canvas.width + column;
      hn::StoreU(id, words, ids + pixel);
      hn::StoreU(hn::IfThenElse(empty, nothing, depth), floats, depths_m + pixel);
    }
  }
}

}  // namespace
}  // namespace umwelt::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace umwelt::raster {

HWY_EXPORT(any_as_deep);
HWY_EXPORT(draw_batches);
HWY_EXPORT(copy_out);

void clear(Canvas& canvas, const EyeCamera& camera) {
  const auto tiles_over = [](int pixels) {
    return (pixels + Canvas::tile_px - 1) / Canvas::tile_px;
  };
  canvas.width = camera.width;
  canvas.height = camera.height;
  canvas.tiles_across = tiles_over(camera.width);
  canvas.axis_px = Vec2(camera.width - 1, camera.height - 1) / 2;
  canvas.range_m = camera.range_m;

  Canvas::Tile blank{};
  for (auto& row : blank.depth_m) row.fill(camera.range_m);
  const int tiles = canvas.tiles_across * tiles_over(camera.height);
  canvas.tiles.assign(tiles, blank);
  canvas.farthest_m.assign(tiles, camera.range_m);
}

bool could_show(const Canvas& canvas, const PixelRect& pixels, float depth_m) {
  return !pixels.empty() && HWY_DYNAMIC_DISPATCH(any_as_deep)(canvas, pixels, depth_m);
}

void draw(Canvas& canvas, const Placement& placement,
          std::span<const ClusteredMesh::Batch> batches) {
  HWY_DYNAMIC_DISPATCH(draw_batches)(canvas, placement, batches);
}

void read(const Canvas& canvas, View& out) {
  const std::size_t pixels = static_cast<std::size_t>(canvas.width) * canvas.height;
  out.ids.resize(pixels + Canvas::tile_px);
  out.depth_m.resize(pixels + Canvas::tile_px);
  HWY_DYNAMIC_DISPATCH(copy_out)(canvas, out.ids.data(), out.depth_m.data());
  out.ids.resize(pixels);
  out.depth_m.resize(pixels);
}

}  // namespace umwelt::raster
#endif
