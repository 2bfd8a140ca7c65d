#pragma once
#include "app/composite/camera/floor_fit.hpp"

namespace umwelt {

/// Follows a camera by the floor's own marks, from a frame whose pose is known.
///
/// Marks are sought where a key frame showed them, with that frame warped to look as it should from
/// here. So errors do not add up from frame to frame, but only when the key has to be replaced.
class FloorTracker {
 public:
  struct Fix {
    Transform world_from_eye;
    FloorPoints marks;  ///< None if the picture has merely not changed.
  };

  explicit FloorTracker(const Lens& lens);

  /// Once a frame. Nothing if it has lost the floor, or was never shown it.
  std::optional<Fix> follow(const cv::Mat1b& picture);
  /// After `follow`, with the pose that was settled on for that frame. `afresh` drops the key.
  void settle(const Transform& world_from_eye, bool afresh);

 private:
  struct View {
    cv::Mat1b picture;
    Transform world_from_eye;
  };

  [[nodiscard]] cv::Mat1b key_from(const Transform& world_from_eye) const;
  [[nodiscard]] std::optional<Fix> fix_from(const Transform& guess) const;
  [[nodiscard]] bool is_inside(cv::Point pixel) const;
  [[nodiscard]] FloorPoints marks_in_view(const Transform& guess) const;
  [[nodiscard]] FloorPoints seek(const FloorPoints& sought, const Transform& guess,
                                 int pyramid_levels) const;
  [[nodiscard]] std::optional<Fix> consensus(const FloorPoints& marks,
                                             const Transform& guess) const;
  void take_key(const Transform& world_from_eye, bool afresh);

  Lens lens_;
  cv::Size working_size_;
  Undistortion undistortion_;
  cv::Mat1b inside_;   ///< Where a mark is far enough from the picture's edge.
  cv::Mat1b picture_;  ///< The latest: small and straight, as all are here.
  View key_;
  FloorPoints key_marks_;
  int marks_found_ = 0;
  View last_;  ///< That was measured.
  Transform last_step_;
  bool measured_ = false;
};

}  // namespace umwelt
