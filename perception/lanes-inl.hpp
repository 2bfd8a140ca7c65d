// Shorthand for SIMD code that works on up to eight lanes. Highway compiles a source again for
// each instruction set, so this guard lets the file in once for each. See each_target.hpp.
#if defined(UMWELT_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef UMWELT_LANES_INL
#undef UMWELT_LANES_INL
#else
#define UMWELT_LANES_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

HWY_BEFORE_NAMESPACE();
namespace umwelt::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, 8> floats;
constexpr hn::RebindToSigned<decltype(floats)> ints;
constexpr hn::RebindToUnsigned<decltype(floats)> words;
/// 8, or a divisor of it.
constexpr int lanes = static_cast<int>(hn::MaxLanes(floats));
using Floats = hn::Vec<decltype(floats)>;
using Ints = hn::Vec<decltype(ints)>;
using Words = hn::Vec<decltype(words)>;
using Mask = hn::Mask<decltype(floats)>;

HWY_INLINE Floats all(float value) { return hn::Set(floats, value); }
HWY_INLINE Floats counting_from(float first) {
  alignas(32) static constexpr std::array<float, 8> steps{0, 1, 2, 3, 4, 5, 6, 7};
  return all(first) + hn::Load(floats, steps.data());
}
HWY_INLINE Floats least(Floats a, Floats b, Floats c) { return hn::Min(hn::Min(a, b), c); }
HWY_INLINE Floats most(Floats a, Floats b, Floats c) { return hn::Max(hn::Max(a, b), c); }
HWY_INLINE Floats clamp(Floats x, float low, float high) {
  return hn::Min(hn::Max(x, all(low)), all(high));
}
/// The nearest whole number to one within four million of zero. The sum's last bit is worth 1.
HWY_INLINE Ints rounded(Floats x) {
  const Floats shift = all(0x1.8p23f);
  return hn::BitCast(ints, x + shift) - hn::BitCast(ints, shift);
}

/// A bit for each true lane, the first at `lane`.
HWY_INLINE unsigned bits_of(Mask mask, int lane = 0) {
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(floats, mask, bits.data());
  return unsigned{bits[0]} << static_cast<unsigned>(lane);
}

/// A vector of the values from `first` on, with zeros where they have run out.
template <class Tag, class T>
HWY_INLINE hn::Vec<Tag> load_some(Tag tag, std::span<const T> values, int first) {
  if (HWY_LIKELY(first + lanes <= std::ssize(values))) return hn::LoadU(tag, &values[first]);
  std::array<T, lanes> last{};
  std::ranges::copy(values.subspan(std::min<std::size_t>(first, values.size())), last.begin());
  return hn::LoadU(tag, last.data());
}

/// A point or a direction in each lane.
struct Points {
  Floats x, y, z;
};

/// Each lane's dot product with a row of a matrix.
template <class Matrix>
HWY_INLINE Floats dot(const Matrix& matrix, int row, const Points& p) {
  return all(matrix(row, 0)) * p.x + all(matrix(row, 1)) * p.y + all(matrix(row, 2)) * p.z;
}

/// From three aligned arrays.
template <class Axes>
HWY_INLINE Points load(const Axes& axes, int lane) {
  return {hn::Load(floats, &axes[0][lane]), hn::Load(floats, &axes[1][lane]),
          hn::Load(floats, &axes[2][lane])};
}
template <class Axes>
HWY_INLINE void store(const Points& p, Axes& axes, int lane) {
  hn::Store(p.x, floats, &axes[0][lane]);
  hn::Store(p.y, floats, &axes[1][lane]);
  hn::Store(p.z, floats, &axes[2][lane]);
}

/// For each set of lanes, their numbers in order.
alignas(32) constexpr auto lane_orders = [] {
  std::array<std::array<std::int32_t, 8>, 256> orders{};
  for (unsigned set = 0; set < orders.size(); ++set) {
    for (unsigned lane = 0, count = 0; lane < 8; ++lane) {
      if ((set >> lane & 1U) != 0) orders[set][count++] = static_cast<std::int32_t>(lane);
    }
  }
  return orders;
}();

/// Stores the chosen lanes of several vectors with no gaps, and rubbish after them to fill a
/// vector.
class Packer {
 public:
  HWY_INLINE explicit Packer(Mask chosen) : bits_(bits_of(chosen)) {}

  [[nodiscard]] HWY_INLINE int count() const { return static_cast<int>(hwy::PopCount(bits_)); }
  HWY_INLINE void store(Floats values, float* to) const {
    hn::StoreU(hn::TableLookupLanes(values, hn::SetTableIndices(floats, order())), floats, to);
  }
  HWY_INLINE void store(Ints values, std::int32_t* to) const {
    hn::StoreU(hn::TableLookupLanes(values, hn::SetTableIndices(ints, order())), ints, to);
  }
  template <class Axes>
  HWY_INLINE void store(const Points& p, Axes& axes, int at) const {
    store(p.x, &axes[0][at]);
    store(p.y, &axes[1][at]);
    store(p.z, &axes[2][at]);
  }

 private:
  [[nodiscard]] HWY_INLINE const std::int32_t* order() const { return lane_orders[bits_].data(); }

  unsigned bits_;
};

}  // namespace umwelt::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
