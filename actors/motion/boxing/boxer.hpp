#pragma once
#include "actors/motion/boxing/shuffle.hpp"
#include "actors/motion/boxing/swing.hpp"
#include "actors/motion/gait/gait.hpp"

namespace umwelt {

/// Moves the body as a boxer's, left side forward, in place of the gait. Call its functions in
/// their order.
class Boxer {
 public:
  explicit Boxer(const Gait& gait);

  /// With nothing asked, she comes out of her stance.
  void cue(const std::optional<Fighting>& asked);
  [[nodiscard]] bool is_done() const;

  void carry(Travel& travel) const;
  /// Poses trunk and legs, and says which feet come down.
  std::array<bool, 2> pose_body(const Skeleton& skeleton, const Travel& travel, Posture posture,
                                Pose& pose);
  /// Over an arm that is posed as it would be otherwise, once the head is.
  void pose_arm(const Skeleton& skeleton, const Transform& ground, Side side, Pose& pose,
                HandShape& hand);

 private:
  [[nodiscard]] const Swing* kick() const;
  Posture stance(const Skeleton& skeleton);
  Fist guard(const Skeleton& skeleton, const Transform& ground, Side side, const Pose& pose);

  Fighting asked_;
  bool is_asked_ = true;
  Spring<float> ready_{0};  ///< How far she is into her stance.
  Shuffle shuffle_;
  std::vector<Swing> swings_;
  int last_attack_ = -1;
  float bounce_rad_ = 0;
  Spring<Vec3> head_shift_m_{Vec3::Zero()};
  Spring<float> sink_m_{0};
  /// From the head, in the ground's axes.
  std::array<Spring<Vec3>, 2> fists_m_{Spring<Vec3>(Vec3::Zero()), Spring<Vec3>(Vec3::Zero())};
};

}  // namespace umwelt
