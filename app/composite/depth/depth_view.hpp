#pragma once
#include "app/composite/camera/lens.hpp"
#include "app/composite/footage/footage.hpp"

namespace umwelt {

/// In a `DepthView`, the floor: which hides nothing, and is known better than it is measured.
constexpr float only_floor = INFINITY;

/// What a depth camera saw, through a pinhole, in real metres.
struct DepthView {
  double time_s = 0;
  Lens lens;
  Transform world_from_eye;
  cv::Mat1f depth_m;  ///< Along the view's axis; 0 where there is no reading.

  [[nodiscard]] Vec3 point_at(cv::Point pixel) const {
    return world_from_eye * lens.point_at(pixel, depth_m(pixel));
  }
};

inline bool is_surface(float depth_m) { return depth_m > 0 && depth_m != only_floor; }

/// How far a reading may be off. Structured light and stereo both err with the square of the range
/// (Khoshelham and Elberink 2012).
inline float depth_doubt_m(float depth_m) { return 0.015f + 0.004f * depth_m * depth_m; }

/// A sensor that has failed gives next to no readings, or all the same.
bool has_usable_depth(const FootageFrame& frame);

/// Turns frames' depth, which has the view of their colour, into views.
class DepthReader {
 public:
  /// The lens's size is that of the views, whatever the frames' is.
  DepthReader(const Lens& lens, double units_per_m)
      : size_(lens.size), undistortion_(lens), units_per_m_(units_per_m) {}

  /// Single wrong readings are left out.
  [[nodiscard]] DepthView view_of(const FootageFrame& frame, const Transform& world_from_eye) const;
  [[nodiscard]] const Undistortion& undistortion() const { return undistortion_; }

 private:
  cv::Size size_;
  Undistortion undistortion_;
  double units_per_m_;
};

}  // namespace umwelt
