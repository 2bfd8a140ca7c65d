#include "app/composite/camera/markers.hpp"

#include <opencv2/aruco.hpp>

#define UMWELT_OLD_ARUCO (CV_VERSION_MAJOR == 4 && CV_VERSION_MINOR < 7)

namespace umwelt {
namespace {

constexpr int cells_a_side = 8;

auto dictionary() { return cv::aruco::getPredefinedDictionary(cv::aruco::DICT_6X6_250); }

}  // namespace

std::vector<Marker> find_markers(const cv::Mat1b& picture) {
  std::vector<std::vector<cv::Point2f>> corners;
  std::vector<int> ids;
#if UMWELT_OLD_ARUCO
  cv::aruco::detectMarkers(picture, dictionary(), corners, ids);
#else
  cv::aruco::ArucoDetector(dictionary()).detectMarkers(picture, corners, ids);
#endif
  std::vector<Marker> markers;
  markers.reserve(ids.size());
  for (std::size_t i = 0; i < ids.size(); ++i) markers.push_back({ids[i], std::move(corners[i])});
  return markers;
}

cv::Mat1b marker_cells(int id) {
  cv::Mat1b cells;
#if UMWELT_OLD_ARUCO
  dictionary()->drawMarker(id, cells_a_side, cells);
#else
  dictionary().generateImageMarker(id, cells_a_side, cells);
#endif
  return cells;
}

}  // namespace umwelt
