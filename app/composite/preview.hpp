#pragma once
#include <opencv2/core/mat.hpp>

#include "app/live/window.hpp"

namespace umwelt {

/// A window that shows pictures, as large as they fit.
class Preview {
 public:
  /// Throws NoWindow.
  explicit Preview(cv::Size size);

  /// Gives what the user did meanwhile, with `pointer` in the picture's pixels.
  WindowInput show(const cv::Mat3b& picture);
  /// Or Escape has been pressed.
  [[nodiscard]] bool is_closed() const { return escaped_ || window_.is_closed(); }

 private:
  Window window_;
  Canvas canvas_;
  bool escaped_ = false;
};

/// Has the user click a rectangle's four corners. Throws InputError if they cannot, or do not.
std::vector<Vec2> pick_corners(const cv::Mat3b& picture);

}  // namespace umwelt
