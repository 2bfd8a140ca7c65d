#pragma once
#include <vector>

#include "core/geometry.hpp"

// Values sampled evenly in time. There must be at least one.
namespace umwelt {

/// The value that this share of them lie below.
inline float quantile(std::vector<float> values, float share) {
  const auto nth =
      values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<float>(values.size() - 1));
  std::ranges::nth_element(values, nth);
  return *nth;
}

/// Averaged over `reach` samples either way. The window narrows toward the ends, so they and any
/// steady trend are kept.
template <class Value>
std::vector<Value> smoothed(const std::vector<Value>& values, float reach) {
  std::vector<Value> result = values;
  const std::ptrdiff_t count = std::ssize(values);
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    const float width = std::min(reach, static_cast<float>(std::min(i + 1, count - i)));
    float weights = 1;
    for (std::ptrdiff_t away = 1; static_cast<float>(away) < width; ++away) {
      const float weight = smoothstep(width, 0, static_cast<float>(away));
      result[i] += (values[i - away] + values[i + away]) * weight;
      weights += 2 * weight;
    }
    result[i] /= weights;
  }
  return result;
}

}  // namespace umwelt
