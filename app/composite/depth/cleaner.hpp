#pragma once
#include "app/composite/depth/depth_view.hpp"

namespace umwelt {

/// Makes recorded depth fit to hide things by: steady, whole, and with the picture's own outlines.
class DepthCleaner {
 public:
  /// For each frame in order, with its picture through the same pinhole. Gives metres, and 0 where
  /// nothing but the floor is.
  cv::Mat1f clean(DepthView view, const cv::Mat3b& picture);

 private:
  void steady(DepthView& view) const;

  DepthView last_;
};

}  // namespace umwelt
