#pragma once
#include "actors/motion/arm.hpp"
#include "actors/motion/gait/gait.hpp"
#include "actors/motion/posture.hpp"

namespace umwelt {

/// One moment of a planned step.
struct StepPose {
  Vec3 ground = Vec3::Zero();
  float yaw_rad = 0;
  std::array<Transform, 2> ankles;
  std::array<Quat, 2> toes{Quat::Identity(), Quat::Identity()};
  std::array<bool, 2> down{true, true};
  std::array<float, 2> tiptoe_rad{};  ///< The pitch with which a foot lands on its ball.
  std::array<float, 2> splay_rad{};   ///< Of each knee, outward.
  /// Over the ground point, the hips' drop from standing. Nothing: as high as the legs allow.
  std::optional<float> sink_m;
  float lean_rad = 0;
  std::array<ArmSwing, 2> arms;
  float spread = 0;  ///< How far the arms are out for balance, from 0 to 1.
  float leaning_on_hands = 0;
};

/// How a step finds the body.
struct StepStart {
  std::array<Transform, 2> prints;
  Vec3 ground = Vec3::Zero();
  Vec3 velocity_mps = Vec3::Zero();
  float yaw_rad = 0;
  std::array<float, 2> pitch_rad{};  ///< Of each foot, if it is in mid-stride.
};

/// Moves the body through planned steps, in place of the gait. Call its functions in their order.
class Footwork {
 public:
  /// Starts the intent's step if it is a new one. True while it has the legs.
  bool cue(const Intent& intent, const Gait& gait, const Travel& travel);
  /// If it has just let go of the legs, the pose in which it left them. Otherwise null.
  [[nodiscard]] const Pose* handed_back() const { return hands_back_ ? &last_ : nullptr; }

  void carry(const Skeleton& skeleton, Travel& travel);
  /// Poses trunk and legs, and says which feet come down.
  std::array<bool, 2> pose_body(const Skeleton& skeleton, const Transform& ground, Posture posture,
                                Pose& pose);
  /// In place of those two while the gait has the legs: adds what is left of the last step's
  /// posture.
  Posture straightening(const Skeleton& skeleton, Posture posture);
  [[nodiscard]] ArmSwing added_to(const ArmSwing& swing, Side side) const;
  /// Takes a free arm out for balance, or puts its hand on what she is climbing.
  void pose_arm(const Skeleton& skeleton, Side side, Pose& pose) const;

 private:
  void take_over(const Gait& gait);
  void stoop(const Skeleton& skeleton, float headroom_m, Posture& posture);
  void ease_trunk_and_arms(const Skeleton& skeleton, float headroom_m, Posture& posture);

  std::optional<PlannedStep> step_;
  StepStart start_;
  float elapsed_s_ = 0;
  bool hands_back_ = false;
  StepPose now_;
  std::array<bool, 2> was_down_{true, true};
  Vec3 pushed_m_ = Vec3::Zero();  ///< By contact, off the planned path.
  Transform ledge_;               ///< The print on the last thing that she climbed.
  Pose last_;
  Posture left_over_;  ///< Of whichever had the legs before, dying away.
  Posture twist_;      ///< That goes with this stride.

  Spring<Vec3> coasting_m_{Vec3::Zero()};
  Spring<float> sink_m_{0};
  Spring<float> lean_rad_{0};
  Spring<float> stoop_m_{0};
  Spring<float> spread_{0};
  Spring<float> on_hands_{0};
  std::array<Spring<Vec3>, 2> arms_{Spring<Vec3>(Vec3::Zero()), Spring<Vec3>(Vec3::Zero())};
};

}  // namespace umwelt
