#include "app/composite/depth/depth_view.hpp"

#include <opencv2/imgproc.hpp>

namespace umwelt {
namespace {

/// How high over y = 0 a view has the floor: a + b x + c z, from under the camera. Poses are off by
/// a degree or two, which is enough to lift the far floor over her feet.
Vec3 floor_as_seen(const DepthView& view) {
  std::vector<Vec3> points;
  const int step = std::max(view.depth_m.cols / 48, 1);
  for (int y = 0; y < view.depth_m.rows; y += step) {
    for (int x = 0; x < view.depth_m.cols; x += step) {
      if (view.depth_m(y, x) > 0)
        points.emplace_back(view.point_at({x, y}) - horizontal(view.world_from_eye.position));
    }
  }
  Vec3 plane = Vec3::Zero();
  for (const float within_m : {0.12f, 0.06f, 0.03f, 0.02f}) {
    // A few points, such as those at the foot of a wall, are not enough to move it.
    Eigen::Matrix3f moments = 20 * Eigen::Matrix3f::Identity();
    Vec3 sums = Vec3::Zero();
    for (const Vec3& point : points) {
      const Vec3 terms(1, point.x(), point.z());
      if (std::abs(point.y() - plane.dot(terms)) > within_m) continue;
      moments += terms * terms.transpose();
      sums += terms * point.y();
    }
    plane = moments.inverse() * sums;
  }
  return plane;
}

void mark_floor(DepthView& view) {
  const Vec3 plane = floor_as_seen(view);
  const Vec3 upward = view.world_from_eye.rotation.conjugate() * Vec3(-plane[1], 1, -plane[2]);
  const float eye_m = view.world_from_eye.position.y() - plane[0];
  for (int y = 0; y < view.depth_m.rows; ++y) {
    for (int x = 0; x < view.depth_m.cols; ++x) {
      float& depth_m = view.depth_m(y, x);
      const float height_m = eye_m + upward.dot(view.lens.point_at(cv::Point(x, y), depth_m));
      if (depth_m > 0 && height_m < std::min(depth_doubt_m(depth_m), 0.08f)) depth_m = only_floor;
    }
  }
}

}  // namespace

bool has_usable_depth(const FootageFrame& frame) {
  const cv::Mat1w& raw = frame.depth;
  if (raw.empty()) return false;
  const cv::Mat read = raw > 0;
  double least = 0;
  double most = 0;
  cv::minMaxLoc(raw, &least, &most, nullptr, nullptr, read);
  return 50 * cv::countNonZero(read) >= raw.rows * raw.cols && least < most;
}

DepthView DepthReader::view_of(const FootageFrame& frame, const Transform& world_from_eye) const {
  cv::Mat values;
  cv::medianBlur(frame.depth, values, 3);
  cv::resize(values, values, size_, 0, 0, cv::INTER_NEAREST_EXACT);
  DepthView view{frame.time_s, undistortion_.pinhole(), world_from_eye};
  undistortion_.straighten(values, cv::INTER_NEAREST)
      .convertTo(view.depth_m, CV_32F, 1 / units_per_m_);
  mark_floor(view);
  return view;
}

}  // namespace umwelt
