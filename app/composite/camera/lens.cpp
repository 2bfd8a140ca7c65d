#include "app/composite/camera/lens.hpp"

#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>

namespace umwelt {
namespace {

/// A calibration is a polynomial, which may run wild in the corners that the board never reached.
constexpr float widest_margin = 0.3f;

cv::Mat remapped(const cv::Mat& picture, const cv::Mat2f& map, int interpolation) {
  if (map.empty()) return picture;
  cv::Mat result;
  cv::remap(picture, result, map, cv::noArray(), interpolation);
  return result;
}

}  // namespace

Lens Lens::centred(cv::Size size, double focal_px) {
  return {size, focal_px, focal_px, (size.width - 1) / 2.0, (size.height - 1) / 2.0};
}

Lens Lens::usual(cv::Size size) {
  return centred(size, std::max(size.width, size.height) / (2 * std::tan(radians(65) / 2)));
}

Lens Lens::resized(cv::Size to) const {
  const double x = static_cast<double>(to.width) / size.width;
  const double y = static_cast<double>(to.height) / size.height;
  return {to, fx * x, fy * y, (cx + 0.5) * x - 0.5, (cy + 0.5) * y - 0.5, distortion};
}

Lens Lens::at_most(int side_px) const {
  const double share =
      std::min(1.0, static_cast<double>(side_px) / std::max(size.width, size.height));
  return resized(
      {std::max(cvRound(size.width * share), 1), std::max(cvRound(size.height * share), 1)});
}

FieldOfView Lens::field() const {
  const Vec3 top_left = point_at({-0.5f, -0.5f}, 1);
  const Vec3 bottom_right = point_at(cv::Point2d(size.width - 0.5, size.height - 0.5), 1);
  return {.left = top_left.x(),
          .right = bottom_right.x(),
          .down = bottom_right.y(),
          .up = top_left.y()};
}

Undistortion::Undistortion(const Lens& lens) : pinhole_(lens) {
  if (lens.distortion.empty()) return;
  pinhole_.distortion.clear();
  cv::Mat2f pixels(lens.size);
  for (int y = 0; y < pixels.rows; ++y) {
    for (int x = 0; x < pixels.cols; ++x) pixels(y, x) = cv::Vec2i(x, y);
  }
  cv::Mat straight;
  cv::undistortPoints(pixels.reshape(2, 1), straight, lens.matrix(), lens.distortion, cv::noArray(),
                      lens.matrix(), {cv::TermCriteria::COUNT | cv::TermCriteria::EPS, 30, 0.01});
  in_pinhole_ = straight.reshape(2, pixels.rows);

  const cv::Point margin = cv::Point2f(cv::Size2f(lens.size)) * widest_margin;
  const cv::Rect widest(-margin, cv::Point(lens.size) + margin);
  cv::Rect seen({}, lens.size);
  for (const cv::Vec2f& pixel : in_pinhole_) {
    const cv::Point cell = cv::Point2f(pixel);
    if (widest.contains(cell)) seen |= cv::Rect(cell - cv::Point(1, 1), cv::Size(3, 3));
  }
  pinhole_.size = seen.size();
  pinhole_.cx -= seen.x;
  pinhole_.cy -= seen.y;
  in_pinhole_ -= cv::Scalar(seen.x, seen.y);
  cv::Mat unused;
  cv::initUndistortRectifyMap(lens.matrix(), lens.distortion, cv::noArray(), pinhole_.matrix(),
                              pinhole_.size, CV_32FC2, in_lens_, unused);
}

cv::Mat Undistortion::straighten(const cv::Mat& picture, int interpolation) const {
  return remapped(picture, in_lens_, interpolation);
}

cv::Mat Undistortion::bend(const cv::Mat& straight) const {
  return remapped(straight, in_pinhole_, cv::INTER_LINEAR);
}

}  // namespace umwelt
