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

/// Fills rows `top` to `bottom` of the tile whose first pixel is at (`left`, `tile_top`).
///
/// This is Woop, Benthin and Wald's watertight test: the corners are sheared so that the pixel's
/// ray is the z axis, and each edge's side is then exact or zero, which counts as inside. It needs
/// no clipping at the near plane.
HWY_INLINE void fill(Canvas& canvas, Canvas::Tile& tile, int left, int top, int bottom,
                     const Corners& corners, SurfaceId surface) {
  const auto& [a, b, c] = corners;
  const Floats az = all(a.z()), bz = all(b.z()), cz = all(c.z());
  const Floats a_y = all(a.y()), b_y = all(b.y()), c_y = all(c.y());
  const Floats zero = hn::Zero(floats);
  const auto id = hn::Set(words, surface);
  for (int lane = 0; lane < tile_px; lane += lanes) {
    const Floats x = counting_from(static_cast<float>(left + lane) - canvas.axis_px.x());
    const Floats ax = all(a.x()) - x * az, bx = all(b.x()) - x * bz, cx = all(c.x()) - x * cz;
    Floats y = all(static_cast<float>(top) - canvas.axis_px.y());
    for (auto row = static_cast<unsigned>(top); row <= static_cast<unsigned>(bottom);
         ++row, y = y + all(1)) {
      const Floats ay = a_y - y * az, by = b_y - y * bz, cy = c_y - y * cz;
      const Floats u = bx * cy - by * cx, v = cx * ay - cy * ax, w = ax * by - ay * bx;
      const Mask inside = hn::Or(least(u, v, w) >= zero, most(u, v, w) <= zero);
      const Floats depth = (u * az + v * bz + w * cz) / (u + v + w);

      float* const depths = &tile.depth_m[row % tile_px][lane];
      SurfaceId* const ids = &tile.ids[row % tile_px][lane];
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

/// Linear bounds over whole tiles, which let a large triangle skip most of them.
class TileBounds {
 public:
  TileBounds(const Canvas& canvas, const Corners& corners) {
    using Vector = Eigen::Vector3d;
    const Vector a = corners[0].cast<double>();
    const Vector b = corners[1].cast<double>();
    const Vector c = corners[2].cast<double>();
    // Over the image, these give each corner's weight divided by depth; their sum is 1 / depth.
    const double scale = 1 / a.dot(b.cross(c));
    planes_ = {b.cross(c) * scale, c.cross(a) * scale, a.cross(b) * scale,
               (b - a).cross(c - a) * scale};
    for (Vector& plane : planes_) {  // Move each to its highest corner of the first tile.
      for (int axis = 0; axis < 2; ++axis) {
        plane.z() += plane[axis] * ((plane[axis] > 0 ? tile_px : 0) - 0.5 - canvas.axis_px[axis]);
      }
    }
  }

  [[nodiscard]] bool may_show(int left, int top, float farthest_m) const {
    const auto highest = [&](const Eigen::Vector3d& p) {
      return p.x() * left + p.y() * top + p.z();
    };
    return highest(planes_[0]) >= 0 && highest(planes_[1]) >= 0 && highest(planes_[2]) >= 0 &&
           highest(planes_[3]) * farthest_m >= 0.99;
  }

 private:
  std::array<Eigen::Vector3d, 4> planes_;
};

void draw_large(Canvas& canvas, const Corners& corners, const PixelRect& pixels, SurfaceId id) {
  const TileBounds bounds(canvas, corners);
  for (int top = pixels.top / tile_px * tile_px; top <= pixels.bottom; top += tile_px) {
    for (int left = pixels.left / tile_px * tile_px; left <= pixels.right; left += tile_px) {
      const int tile = top / tile_px * canvas.tiles_across + left / tile_px;
      if (!bounds.may_show(left, top, canvas.farthest_m[tile])) continue;
      fill(canvas, canvas.tiles[tile], left, std::max(top, pixels.top),
           std::min(top + tile_px - 1, pixels.bottom), corners, id);
      canvas.farthest_m[tile] = farthest_in(canvas.tiles[tile]);
    }
  }
}

HWY_INLINE void draw_small(Canvas& canvas, const Corners& corners, const PixelRect& pixels,
                           SurfaceId id) {
  for (int top = pixels.top / tile_px * tile_px; top <= pixels.bottom; top += tile_px) {
    for (int left = pixels.left / tile_px * tile_px; left <= pixels.right; left += tile_px) {
      fill(canvas, canvas.tiles[top / tile_px * canvas.tiles_across + left / tile_px], left,
           std::max(top, pixels.top), std::min(top + tile_px - 1, pixels.bottom), corners, id);
    }
  }
}

/// A batch in pinhole space, with what is needed to draw each of its triangles.
struct SetUp {
  ClusteredMesh::Batch batch;
  alignas(32) std::array<ClusteredMesh::Batch::Lanes, 4> pixels{};  ///< As in PixelRect.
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

HWY_INLINE unsigned bits_of(Mask mask) {
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(floats, mask, bits.data());
  return bits[0];
}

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

    for (unsigned left = ready.whole; left != 0; left &= left - 1) {
      const int lane = std::countr_zero(left);
      const PixelRect pixels = ready.rect(lane);
      if (pixels.right - pixels.left + pixels.bottom - pixels.top < 2 * tile_px) {
        draw_small(canvas, ready.corners(lane), pixels, placement.id);
      } else {
        draw_large(canvas, ready.corners(lane), pixels, placement.id);
      }
    }
    for (unsigned left = ready.crossing; left != 0; left &= left - 1) {
      const Corners corners = ready.corners(std::countr_zero(left));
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
