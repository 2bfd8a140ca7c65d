#pragma once
#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

#include "render/viewpoint.hpp"

namespace umwelt {

/// A camera as OpenCV models it. Pixels' centres are at whole numbers, and y runs down.
struct Lens {
  cv::Size size;
  double fx = 0;
  double fy = 0;
  double cx = 0;
  double cy = 0;
  std::vector<double> distortion;  ///< k1 k2 p1 p2 and so on; empty for a pinhole.

  static Lens centred(cv::Size size, double focal_px);
  /// Of a phone or a webcam, for want of better.
  static Lens usual(cv::Size size);

  [[nodiscard]] cv::Matx33d matrix() const { return {fx, 0, cx, 0, fy, cy, 0, 0, 1}; }
  /// For the same view with other pixels.
  [[nodiscard]] Lens resized(cv::Size to) const;
  /// With no side longer than this.
  [[nodiscard]] Lens at_most(int side_px) const;

  // These are of a pinhole, in the eye's frame: looking along -Z, with Y up.
  [[nodiscard]] FieldOfView field() const;
  [[nodiscard]] Vec3 point_at(cv::Point2f pixel, float depth_m) const {
    return Vec3((pixel.x - cx) / fx, (cy - pixel.y) / fy, -1) * depth_m;
  }
  [[nodiscard]] cv::Point2f pixel_of(const Vec3& point) const {
    return cv::Point2d(cx - fx * point.x() / point.z(), cy + fy * point.y() / point.z());
  }
  /// The pixel that a point falls on, if it is in view.
  [[nodiscard]] std::optional<cv::Point> cell_of(const Vec3& point) const {
    if (point.z() > -0.05f) return std::nullopt;
    const cv::Point cell = pixel_of(point);
    return cv::Rect({}, size).contains(cell) ? std::optional(cell) : std::nullopt;
  }
};

/// Takes pictures between a real lens and a pinhole that sees all that it does.
class Undistortion {
 public:
  explicit Undistortion(const Lens& lens);

  [[nodiscard]] const Lens& pinhole() const { return pinhole_; }
  /// 0 where the lens saw nothing. `interpolation` is one of OpenCV's.
  [[nodiscard]] cv::Mat straighten(const cv::Mat& picture, int interpolation) const;
  [[nodiscard]] cv::Mat bend(const cv::Mat& straight) const;

 private:
  Lens pinhole_;
  cv::Mat2f in_lens_;  ///< Where each of the pinhole's pixels is, and the other way round.
  cv::Mat2f in_pinhole_;
};

/// A camera's pose as OpenCV, TUM and COLMAP have it, looking along +Z with Y down, as an eye's.
inline Transform eye_of(const Transform& world_from_camera) {
  return world_from_camera * Transform{.rotation = Quat(0, 1, 0, 0)};
}

}  // namespace umwelt
