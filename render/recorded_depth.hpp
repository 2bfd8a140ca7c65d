#pragma once
#include <span>

namespace umwelt {

/// The real surfaces that a depth camera saw from a viewpoint, with the viewpoint's field of view.
struct RecordedDepth {
  int width = 0;
  int height = 0;
  /// Along the view's axis, with the top row first; 0 where nothing is known.
  std::span<const float> metres;
};

}  // namespace umwelt
