#pragma once
#include <optional>

#include "body/skeleton.hpp"
#include "core/spring.hpp"

namespace umwelt {

/// How head and eyes are held, beside what the gaze asks of them.
struct HeadCarriage {
  Vec3 head_rad = Vec3::Zero();  ///< Up, to the left, and tilted to the left. The eyes stay on.
  Vec2 eyes_rad = Vec2::Zero();  ///< Up and to the left of the target. The head stays on.
  float downcast_rad = 0;        ///< With no target.
};

/// The eyes jump to what is looked at, the head follows, and the shoulders help with a wide turn.
class Gaze {
 public:
  explicit Gaze(float yaw_rad);

  /// Poses neck, head and eyes on the pose's upper chest. With no target she looks ahead.
  void step(const Skeleton& skeleton, const Transform& ground, const std::optional<Vec3>& target,
            float head_turn_rad, Pose& pose, const HeadCarriage& carriage = {});

  /// The twist that the last step asks of the trunk.
  [[nodiscard]] float twist_rad() const { return twist_rad_; }
  /// Of the eyes in the head.
  [[nodiscard]] float eye_pitch_rad() const { return eye_pitch_rad_; }
  /// How far the eyes still are from the target.
  [[nodiscard]] float error_rad() const { return error_rad_; }

 private:
  // In the world, so that the gaze holds still while the body turns and bobs.
  Spring<float> head_yaw_rad_;
  Spring<float> head_pitch_rad_{0};
  Vec3 line_of_sight_;
  float twist_rad_ = 0;
  float eye_pitch_rad_ = 0;
  float error_rad_ = 0;
};

/// Hangs neck and head on the upper chest, with the head turned to `rotation`.
void pose_head(const Skeleton& skeleton, Pose& pose, const Quat& rotation);

}  // namespace umwelt
