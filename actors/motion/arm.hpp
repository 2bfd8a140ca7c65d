#pragma once
#include <optional>

#include "actors/motion/swing_path.hpp"
#include "body/skeleton.hpp"
#include "core/spring.hpp"

namespace umwelt {

/// What a loose arm is doing.
struct ArmSwing {
  float forward_rad = 0;
  float elbow_rad = 0;  ///< Beyond the bend that it hangs with.
};

/// The wrist of a loose arm, in the ground's frame.
Transform hanging_wrist(const Skeleton& skeleton, Side side, const Transform& upper_chest,
                        const ArmSwing& swing);

/// Moves one hand smoothly between hanging, swinging and wherever it is asked to be.
class Arm {
 public:
  Arm(const Skeleton& skeleton, Side side);

  /// Poses the arm on the pose's upper chest. A reach is taken relative to `asked_from`, the
  /// ground on which the mind believed it stood, so that what is carried does not trail behind.
  void step(const Skeleton& skeleton, const std::optional<Reach>& reach,
            const Transform& asked_from, const Transform& ground, const ArmSwing& swing,
            Pose& pose);

  [[nodiscard]] const HandShape& shape() const { return shape_; }

 private:
  /// Each gives the wrist in the world's frame.
  Transform settle(const Skeleton& skeleton, const std::optional<Reach>& reach,
                   const Transform& asked_from, const Transform& ground, const ArmSwing& swing,
                   const Pose& pose);
  Transform keep_time(const Reach& reach, const Transform& asked_from, const Transform& ground);

  Side side_;
  std::optional<MovingWrist> swung_;  ///< While a reach is timed.
  // In the ground's frame. The goal is eased before the spring, for a bell-shaped speed.
  Transform eased_goal_;
  Spring<Vec3> position_;
  Quat rotation_;
  Vec3 spin_radps_ = Vec3::Zero();
  Spring<float> hanging_{1};
  Spring<float> swivel_rad_{0};
  HandShape wanted_shape_ = relaxed_hand();
  HandShape shape_ = relaxed_hand();
};

}  // namespace umwelt
