#pragma once
#include "app/composite/camera/lens.hpp"

namespace umwelt {

/// Points of the floor, which is at y = 0, and the pixels that they are seen at.
struct FloorPoints {
  std::vector<cv::Point3f> places;
  std::vector<cv::Point2f> pixels;

  void add(const Vec3& place, cv::Point2f pixel);
  void add(const FloorPoints& more);
  [[nodiscard]] int count() const { return static_cast<int>(places.size()); }
};

/// The pose above the floor from which four or more points look most as they do. With `near`, the
/// best of the poses close to that.
std::optional<Transform> fit_eye(const FloorPoints& points, const Lens& lens,
                                 const std::optional<Transform>& near = std::nullopt);

/// Through the lens, distortion and all.
std::vector<cv::Point2f> project(const std::vector<cv::Point3f>& places, const Lens& lens,
                                 const Transform& world_from_eye);
/// The root of the mean square.
float error_px(const FloorPoints& points, const Lens& lens, const Transform& world_from_eye);
FloorPoints agreeing(const FloorPoints& points, const Lens& lens, const Transform& world_from_eye,
                     float within_px);

/// The pinhole that the points' perspective speaks for. Seen square on they say nothing, and it is
/// the usual one. `sure_to_px` is how well the pixels are known.
Lens guess_lens(const FloorPoints& points, cv::Size size, float sure_to_px);

}  // namespace umwelt
