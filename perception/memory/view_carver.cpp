#include "perception/memory/view_carver.hpp"

#include <bit>
#include <limits>

#include "core/pooled.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "perception/memory/view_carver.cpp"
#include "perception/each_target.hpp"
#include "perception/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace umwelt::HWY_NAMESPACE {
namespace {

using Sight = ViewCarver::Sight;

alignas(32) constexpr std::array<std::array<float, 8>, 3> octants{
    {{0, 1, 0, 1, 0, 1, 0, 1}, {0, 0, 1, 1, 0, 0, 1, 1}, {0, 0, 0, 0, 1, 1, 1, 1}}};

/// Eight cubes on the image.
struct Footprints {
  alignas(32) std::array<std::array<std::int32_t, 8>, 2> first, last;  ///< Columns, then rows.
  alignas(32) std::array<float, 8> nearest_m, farthest_m;
  unsigned touching = 0;  ///< Partly in the frustum and in reach.
  unsigned inside = 0;    ///< Wholly so.
};

/// The square of the length of a vector whose coordinates each grow by `by` away from zero.
HWY_INLINE Floats grown_square(const Points& p, float by) {
  const auto square = [&](Floats x) HWY_ATTR {
    const Floats grown = hn::Max(hn::Abs(x) + all(by), all(0));
    return grown * grown;
  };
  return square(p.x) + square(p.y) + square(p.z);
}

HWY_INLINE void cull(const Sight& sight, const Points& centre, float half_m, bool are_bricks,
                     int lane, Footprints& out) {
  const Floats reach_m2 = all(sight.reach_m * sight.reach_m);
  Mask touching = grown_square(centre, -half_m) <= reach_m2;
  // The edge of reach is left ragged, at the size of a brick.
  Mask inside = are_bricks ? touching : grown_square(centre, half_m) <= reach_m2;
  for (int side = 0; side < 4; ++side) {
    const Floats inward = dot(sight.projector.sides, side, centre);
    const Floats spread = all(sight.side_spreads[side] * half_m);
    touching = hn::And(touching, inward >= hn::Neg(spread));
    inside = hn::And(inside, inward > spread);
  }
  out.touching |= bits_of(touching, lane);
  out.inside |= bits_of(inside, lane);
}

HWY_INLINE void project(const Sight& sight, const Points& centre, float half_m, int lane,
                        Footprints& out) {
  const Eigen::Matrix3f& to_image = sight.projector.image_from_world;
  const Floats depth_m = dot(to_image, 2, centre);
  const Floats half_depth_m = all(
      half_m * (std::abs(to_image(2, 0)) + std::abs(to_image(2, 1)) + std::abs(to_image(2, 2))));
  hn::Store(depth_m - half_depth_m, floats, &out.nearest_m[lane]);
  hn::Store(depth_m + half_depth_m, floats, &out.farthest_m[lane]);
  // A cube that reaches behind the eye comes out covering all of the image.
  const Floats nearness = all(1) / hn::Max(depth_m, all(1e-3f));
  const Floats scale = all(half_m) / hn::Max(depth_m - half_depth_m, all(1e-12f));
  for (int axis = 0; axis < 2; ++axis) {
    const Floats middle_px = dot(to_image, axis, centre) * nearness;
    const auto along = [&](int i) HWY_ATTR {
      return hn::Abs(all(to_image(axis, i)) - middle_px * all(to_image(2, i)));
    };
    const Floats half_px = (along(0) + along(1) + along(2)) * scale;
    const float last_px = sight.projector.last_px[axis];
    hn::Store(rounded(hn::Floor(clamp(middle_px - half_px, 0, last_px))), ints,
              &out.first[axis][lane]);
    hn::Store(rounded(hn::Floor(clamp(middle_px + half_px, 0, last_px))), ints,
              &out.last[axis][lane]);
  }
}

/// Of eight cubes of `side` cells, the first of whose cells is at `first` from the eye.
CellTree::Exposure expose_octants(const Sight& sight, const Vec3& first, int side) {
  // All is asked of the cells' centres, which fill a slightly smaller cube.
  const float half_m = static_cast<float>(side - 1) * sight.cell_m / 2;
  const Floats step_m = all(static_cast<float>(side) * sight.cell_m);
  Footprints cubes;
  for (int lane = 0; lane < 8; lane += lanes) {
    const Points octant = load(octants, lane);
    const Points centre{all(first.x() + half_m) + octant.x * step_m,
                        all(first.y() + half_m) + octant.y * step_m,
                        all(first.z() + half_m) + octant.z * step_m};
    cull(sight, centre, half_m, side == Brick::side, lane, cubes);
    project(sight, centre, half_m, lane, cubes);
  }
  CellTree::Exposure exposure;
  for (unsigned pending = cubes.touching; pending != 0; pending &= pending - 1) {
    const auto i = static_cast<unsigned>(std::countr_zero(pending));
    const DepthPyramid::Range seen =
        sight.depths.over(cubes.first[0][i], cubes.first[1][i], cubes.last[0][i], cubes.last[1][i]);
    exposure.some |= static_cast<unsigned>(seen.farthest_m > cubes.nearest_m[i]) << i;
    exposure.all |= static_cast<unsigned>(seen.nearest_m > cubes.farthest_m[i]) << i;
  }
  exposure.all &= cubes.inside;
  return exposure;
}

/// Which of a brick's `cells` are short of their quad's limit. Its first is at `first` from the
/// eye.
std::uint64_t cells_short_of(const Sight& sight, const Vec3& first, std::uint64_t cells,
                             const float* limits_m) {
  const Points from_eye{all(first.x()), all(first.y()), all(first.z())};
  const Eigen::Matrix3f& to_image = sight.projector.image_from_world;
  const Points start{dot(to_image, 0, from_eye), dot(to_image, 1, from_eye),
                     dot(to_image, 2, from_eye)};
  const Vec2 last_px = sight.projector.last_px;
  // A cell that is not on the image is put infinitely deep.
  alignas(32) std::array<float, 64> depths_m;
  alignas(32) std::array<std::int32_t, 64> quads;
  for (int i = 0; i < 64; i += lanes) {
    const Points offset = load(sight.brick_offsets, i);
    const Floats depth_m = start.z + offset.z;
    const Floats nearness = all(1) / depth_m;
    const Floats column = hn::Floor((start.x + offset.x) * nearness);
    const Floats row = hn::Floor((start.y + offset.y) * nearness);
    const Mask shows = hn::And(hn::And(depth_m > all(1e-6f), hn::Min(column, row) >= all(0)),
                               hn::And(column < all(last_px.x()), row < all(last_px.y())));
    const Ints quad = rounded(row) * hn::Set(ints, sight.depths.quads().width) + rounded(column);
    hn::Store(hn::IfThenElseZero(hn::RebindMask(ints, shows), quad), ints, &quads[i]);
    hn::Store(hn::IfThenElse(shows, depth_m, all(std::numeric_limits<float>::infinity())), floats,
              &depths_m[i]);
  }
  std::uint64_t found = 0;
  for (; cells != 0; cells &= cells - 1) {
    const auto i = static_cast<unsigned>(std::countr_zero(cells));
    found |= static_cast<std::uint64_t>(depths_m[i] < limits_m[quads[i]]) << i;
  }
  return found;
}

}  // namespace
}  // namespace umwelt::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace umwelt {

HWY_EXPORT(expose_octants);
HWY_EXPORT(cells_short_of);

ViewCarver::ViewCarver(const View& view, float cell_m, float reach_m)
    : sight_{Projector(view.camera), DepthPyramid(view), cell_m, reach_m} {
  const Eigen::Matrix3f& to_image = sight_.projector.image_from_world;
  sight_.side_spreads = sight_.projector.sides.cwiseAbs().rowwise().sum();
  for (unsigned bit = 0; bit < 64; ++bit) {
    const Vec3 offset = to_image * (Brick::offset_of(bit).cast<float>() * cell_m);
    for (int axis = 0; axis < 3; ++axis) sight_.brick_offsets[axis][bit] = offset[axis];
  }
}

Vec3 ViewCarver::centre_of(const CellIndex& cell) const {
  return (cell.cast<float>() + Vec3::Constant(0.5f)) * sight_.cell_m - sight_.projector.eye;
}

[[gnu::flatten]] CellTree::Exposure ViewCarver::exposure(const CellIndex& corner, int side) const {
  return HWY_DYNAMIC_DISPATCH(expose_octants)(sight_, centre_of(corner), side / 2);
}

[[gnu::flatten]] std::uint64_t ViewCarver::empty_cells(const CellIndex& corner,
                                                       const Brick& brick) const {
  const Vec3 first = centre_of(corner);
  const auto short_of = [&](std::uint64_t cells, const pooled::Vector<float>& limits_m) {
    return cells == 0 ? 0
                      : HWY_DYNAMIC_DISPATCH(cells_short_of)(sight_, first, cells, limits_m.data());
  };
  const DepthPyramid::Level& quads = sight_.depths.quads();
  return short_of(~(brick.free | brick.occupied), quads.nearest_m) |
         short_of(brick.doubted, quads.farthest_m);
}

}  // namespace umwelt
#endif
