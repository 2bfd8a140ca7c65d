#pragma once
#include <opencv2/core/mat.hpp>
#include <vector>

namespace umwelt {

/// Lets specks drift with a video's dense optical flow, and keeps their paths. The camera must
/// stand still. It tells where things go, and not who they are.
class Drift {
 public:
  struct Path {
    int first_frame = 0;
    std::vector<cv::Point2f> places;  ///< One a frame, in the pixels of the frames as given.
  };

  /// A speck is followed for so many frames at most.
  explicit Drift(int lifetime) : lifetime_(lifetime) {}

  void add(const cv::Mat3b& frame);
  /// Those that have ended since the last call; with `all`, the rest too.
  std::vector<Path> take(bool all = false);

 private:
  void sow(const cv::Mat1b& changed);

  int lifetime_;
  int frames_ = 0;
  float shrink_ = 1;
  cv::Mat1b last_;
  std::vector<Path> live_;
  std::vector<Path> ended_;
};

}  // namespace umwelt
