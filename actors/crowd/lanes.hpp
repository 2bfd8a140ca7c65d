#pragma once
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>

// Four floats at once, in the compiler's own vector types. Every operation is exact to IEEE 754, so
// any processor gives the same bits. Eigen's fast square roots would not.
namespace umwelt::crowd {

constexpr int lane_count = 4;
using Lanes = float __attribute__((vector_size(16)));
/// What a comparison gives: -1 in a lane where it holds, else 0.
using LaneMask = std::int32_t __attribute__((vector_size(16)));

inline Lanes lanes_at(const float* first) {
  Lanes lanes;
  std::memcpy(&lanes, first, sizeof lanes);
  return lanes;
}
inline Lanes in_all_lanes(float x) { return Lanes{x, x, x, x}; }
inline Lanes lesser(Lanes a, Lanes b) { return a < b ? a : b; }
inline Lanes greater(Lanes a, Lanes b) { return a > b ? a : b; }
inline Lanes positive_part(Lanes x) { return greater(x, Lanes{}); }
inline Lanes root(Lanes x) {
  return Lanes{std::sqrt(x[0]), std::sqrt(x[1]), std::sqrt(x[2]), std::sqrt(x[3])};
}
inline float least(Lanes x) { return std::min({x[0], x[1], x[2], x[3]}); }
inline float sum(Lanes x) { return (x[0] + x[1]) + (x[2] + x[3]); }

}  // namespace umwelt::crowd
