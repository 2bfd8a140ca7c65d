#pragma once
#include <opencv2/core/mat.hpp>

// ArUco's dictionary 6x6_250, whose interface changed with OpenCV 4.7.
namespace umwelt {

struct Marker {
  int id;
  std::vector<cv::Point2f> corners;  ///< Clockwise from its own top left.
};

std::vector<Marker> find_markers(const cv::Mat1b& picture);
/// A pixel for each cell, with the black border.
cv::Mat1b marker_cells(int id);

}  // namespace umwelt
