#include "perception/vision/patches.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/pooled.hpp"
#include "perception/memo.hpp"
#include "perception/memory/projector.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "perception/vision/patches.cpp"
#include "perception/each_target.hpp"
#include "perception/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace umwelt::HWY_NAMESPACE {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

/// An entity's pixels in one view. Each lane keeps bounds of its own until the end.
struct Tally {
  /// The least depth, and the least of x, y, z, -x, -y and -z from the eye.
  alignas(32) std::array<std::array<float, lanes>, 7> lowest;
  /// A bit for each part that shows: the first 32, and the rest.
  alignas(32) std::array<std::array<std::uint32_t, lanes>, 2> parts{};
  EntityId id;
  int pixels = 0;

  explicit Tally(EntityId entity) : id(entity) {
    for (auto& values : lowest) values.fill(infinity);
  }

  HWY_INLINE void add(Mask own, Words part, Floats depth, const Points& p) {
    const Words bit = hn::IfThenElseZero(hn::RebindMask(words, own),
                                         hn::Set(words, 1) << (part & hn::Set(words, 31)));
    const Words late = hn::IfThenElseZero(hn::TestBit(part, hn::Set(words, 32)), bit);
    hn::Store(hn::Load(words, parts[0].data()) | (bit ^ late), words, parts[0].data());
    hn::Store(hn::Load(words, parts[1].data()) | late, words, parts[1].data());
    const auto lower = [&](int i, Floats values) HWY_ATTR {
      const Floats old = hn::Load(floats, lowest[i].data());
      hn::Store(hn::IfThenElse(own, hn::Min(old, values), old), floats, lowest[i].data());
    };
    lower(0, depth);
    lower(1, p.x);
    lower(2, p.y);
    lower(3, p.z);
    lower(4, hn::Neg(p.x));
    lower(5, hn::Neg(p.y));
    lower(6, hn::Neg(p.z));
    pixels += static_cast<int>(hn::CountTrue(floats, own));
  }

  void add_to(Patch& patch, const EyeCamera& camera) const {
    const auto low = [&](int i) { return std::ranges::min(lowest[i]); };
    const Vec3& eye = camera.world_from_eye.position;
    patch.pixels += pixels;
    patch.extent.extend(
        Box(Vec3(eye + Vec3(low(1), low(2), low(3))), Vec3(eye - Vec3(low(4), low(5), low(6)))));
    patch.nearest_m = std::min(patch.nearest_m, low(0));
    patch.pixel_m = low(0) / camera.focal_px;
    for (int lane = 0; lane < lanes; ++lane)
      patch.parts |= std::uint64_t{parts[1][lane]} << 32U | parts[0][lane];
  }
};

pooled::Vector<Tally> tallies_of(const View& view) {
  pooled::Vector<Tally> tallies;
  tallies.reserve(64);
  Memo<std::ptrdiff_t, 256> places;
  const auto place_of = [&](EntityId entity) {
    auto tally = std::ranges::find(tallies, entity, &Tally::id);
    if (tally == tallies.end()) tally = tallies.emplace(tally, entity);
    return tally - tallies.begin();
  };

  const Projector projector(view.camera);
  const Vec3& step = projector.column_step;
  const std::span<const SurfaceId> ids = view.ids;
  const int width = view.camera.width;
  for (int row = 0; row < view.camera.height; ++row) {
    const Vec3 first = projector.first_ray + projector.row_step * row;
    Floats x = counting_from(0);
    for (int pixel = row * width; pixel < (row + 1) * width; pixel += lanes, x += all(lanes)) {
      const Words id = hn::IfThenElseZero(hn::RebindMask(words, x < all(static_cast<float>(width))),
                                          load_some(words, ids, pixel));
      const Words whole = id & hn::Set(words, surface_id(entity_of(~SurfaceId{0})));
      const Floats depth = load_some(floats, std::span(view.depth_m), pixel);
      const Points p{(all(first.x()) + all(step.x()) * x) * depth,
                     (all(first.y()) + all(step.y()) * x) * depth,
                     (all(first.z()) + all(step.z()) * x) * depth};
      for (unsigned pending = bits_of(hn::RebindMask(floats, id != hn::Zero(words)));
           pending != 0;) {
        const EntityId entity = entity_of(ids[pixel + std::countr_zero(pending)]);
        const Mask own = hn::RebindMask(floats, whole == hn::Set(words, surface_id(entity)));
        const std::ptrdiff_t place =
            places.of(surface_id(entity), [&] { return place_of(entity); });
        tallies[place].add(own, hn::ShiftRight<24>(id), depth, p);
        pending &= ~bits_of(own);
      }
    }
  }
  return tallies;
}

void add_tallies(const View& view, std::vector<Patch>& patches) {
  for (const Tally& tally : tallies_of(view)) {
    if (tally.id == view.viewer) continue;
    auto patch = std::ranges::lower_bound(patches, tally.id, {}, &Patch::id);
    if (patch == patches.end() || patch->id != tally.id) patch = patches.insert(patch, {tally.id});
    tally.add_to(*patch, view.camera);
  }
}

}  // namespace
}  // namespace umwelt::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace umwelt {

HWY_EXPORT(add_tallies);

void add_to_patches(const View& view, std::vector<Patch>& patches) {
  if (!view.ids.empty()) HWY_DYNAMIC_DISPATCH(add_tallies)(view, patches);
}

}  // namespace umwelt
#endif
