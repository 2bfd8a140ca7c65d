#pragma once
#include "core/geometry.hpp"

namespace umwelt {

/// Places that differ by more than this in height are on different storeys.
constexpr float storey_m = 1.2f;

/// As seen from above.
inline float apart_m(const Vec3& a, const Vec3& b) { return horizontal(a - b).norm(); }

}  // namespace umwelt
