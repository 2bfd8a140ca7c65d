#include "perception/memory/hits.hpp"

#include <algorithm>
#include <span>

#include "perception/memory/projector.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "perception/memory/hits.cpp"
#include "perception/each_target.hpp"
#include "perception/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace umwelt::HWY_NAMESPACE {
namespace {

constexpr std::int32_t no_hit = -1;

/// From a place in cells, each coordinate of which is under 1024.
HWY_INLINE Ints key_of(const Points& place) {
  const Ints x = rounded(hn::Floor(place.x)), y = rounded(hn::Floor(place.y)),
             z = rounded(hn::Floor(place.z));
  const Ints within = hn::Set(ints, Brick::side - 1);
  return hn::ShiftLeft<20>(hn::AndNot(within, x)) | hn::ShiftLeft<12>(hn::AndNot(within, y)) |
         hn::ShiftLeft<4>(hn::AndNot(within, z)) | hn::ShiftLeft<4>(x & within) |
         hn::ShiftLeft<2>(z & within) | (y & within);
}

/// Writes each pixel's key, and rubbish to fill the last vector. Lengths are in cells.
void find_keys(const View& view, const Vec3& eye, float cell_m, float reach, float nudge_m,
               std::int32_t* keys) {
  const Projector projector(view.camera);
  const Vec3 step = projector.column_step / cell_m;
  const int width = view.camera.width;
  const std::span<const float> depths_m = view.depth_m;
  for (int row = 0; row < view.camera.height; ++row) {
    const Vec3 first = (projector.first_ray + projector.row_step * row) / cell_m;
    Floats x = counting_from(0);
    for (int pixel = row * width; pixel < (row + 1) * width; pixel += lanes, x += all(lanes)) {
      const Floats depth = load_some(floats, depths_m, pixel) + all(nudge_m);
      const Points ray{(all(first.x()) + all(step.x()) * x) * depth,
                       (all(first.y()) + all(step.y()) * x) * depth,
                       (all(first.z()) + all(step.z()) * x) * depth};
      const Mask in_reach = ray.x * ray.x + ray.y * ray.y + ray.z * ray.z <= all(reach * reach);
      const Ints key = key_of({ray.x + all(eye.x()), ray.y + all(eye.y()), ray.z + all(eye.z())});
      hn::StoreU(hn::IfThenElse(hn::RebindMask(ints, in_reach), key, hn::Set(ints, no_hit)), ints,
                 keys + pixel);
    }
  }
}

/// Moves to the front the keys that differ, or whose ids do, from those right of and below them.
/// The keys must be followed by a row and a vector of `no_hit`.
std::size_t keep_distinct(const View& view, std::int32_t* keys, std::int32_t* pixels) {
  const std::span<const SurfaceId> ids = view.ids;
  const int width = view.camera.width;
  std::size_t count = 0;
  for (int pixel = 0; pixel < std::ssize(ids); pixel += lanes) {
    const Ints key = hn::LoadU(ints, keys + pixel);
    const Ints id = hn::BitCast(ints, load_some(words, ids, pixel));
    const auto same_as = [&](int other) HWY_ATTR {
      return hn::And(key == hn::LoadU(ints, keys + other),
                     id == hn::BitCast(ints, load_some(words, ids, other)));
    };
    const Packer packer(
        hn::RebindMask(floats, hn::AndNot(hn::Or(same_as(pixel + 1), same_as(pixel + width)),
                                          key > hn::Set(ints, no_hit))));
    packer.store(key, keys + count);
    packer.store(hn::Set(ints, pixel) + rounded(counting_from(0)), pixels + count);
    count += packer.count();
  }
  return count;
}

}  // namespace
}  // namespace umwelt::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace umwelt {

HWY_EXPORT(find_keys);
HWY_EXPORT(keep_distinct);

Hits::Hits(const View& view, float cell_m, float reach_m, float nudge_m)
    : keys_(view.ids.size() + view.camera.width + 8), pixels_(keys_.size()) {
  const Eigen::Vector3d eye = view.camera.world_from_eye.position.cast<double>() / cell_m;
  origin_ = ((eye / Brick::side).array().floor().cast<int>() - 128) * Brick::side;
  HWY_DYNAMIC_DISPATCH(find_keys)(view, (eye - origin_.cast<double>()).cast<float>(), cell_m,
                                  reach_m / cell_m, nudge_m, keys_.data());
  std::fill(keys_.begin() + std::ssize(view.ids), keys_.end(), -1);
  count_ = HWY_DYNAMIC_DISPATCH(keep_distinct)(view, keys_.data(), pixels_.data());
}

}  // namespace umwelt
#endif
