#pragma once
#include <algorithm>
#include <bit>

#include "core/pooled.hpp"
#include "perception/view.hpp"

namespace umwelt {

/// The least and the most depth to which a view's rays are clear, over any rectangle of pixels.
///
/// A "quad" is the square between four pixels' centres, and is numbered as the first of them.
class DepthPyramid {
 public:
  struct Range {
    float nearest_m;
    float farthest_m;
  };

  /// A range for each square of 2^k quads, row by row, and rubbish after.
  struct Level {
    int width = 0;
    int height = 0;
    pooled::Vector<float> nearest_m;
    pooled::Vector<float> farthest_m;
  };

  explicit DepthPyramid(const View& view);

  [[nodiscard]] const Level& quads() const { return quads_; }

  /// Over at least the quads of these columns and rows, which are inclusive.
  [[nodiscard, gnu::always_inline]] Range over(int left, int top, int right, int bottom) const {
    // The finest level at which they span at most four squares each way.
    const auto extent = static_cast<unsigned>(std::max(right - left, bottom - top));
    const auto shift = static_cast<int>(std::bit_width(extent / 3 | 1U));
    const Level& level = windows_[shift - 1];
    const int first_column = left >> shift, first_row = top >> shift;
    const int across = std::max((right >> shift) - 1 - first_column, 0);
    const int down = std::max((bottom >> shift) - 1 - first_row, 0) * level.width;
    const float* const near = &level.nearest_m[first_row * level.width + first_column];
    const float* const far = &level.farthest_m[first_row * level.width + first_column];
    const float upper_m = std::min(near[0], near[across]);
    const float lower_m = std::min(near[down], near[down + across]);
    const float upper_far_m = std::max(far[0], far[across]);
    const float lower_far_m = std::max(far[down], far[down + across]);
    return {std::min(upper_m, lower_m), std::max(upper_far_m, lower_far_m)};
  }

 private:
  Level quads_;
  /// From k = 1 on. Each range is over the two by two squares from its own.
  pooled::Vector<Level> windows_;
};

}  // namespace umwelt
