#pragma once
#include "actors/motion/arm.hpp"
#include "actors/motion/gait/gait.hpp"
#include "body/wanted_pose.hpp"
#include "core/input.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// The user's whole body, estimated from head and hands, for others to see and hear.
class UserBody {
 public:
  UserBody(const Skeleton& skeleton, const Transform& ground);

  WantedPose step(const Input& input, const std::array<HandState, 2>& hands);

 private:
  struct Hand {
    Arm hanging;
    std::optional<TrackedHand> last;  ///< With its place relative to the body's.
    float lost_s = 0;
    bool missed = false;  ///< In the last tick.
    Vec3 lag = Vec3::Zero();
  };

  void follow_head(bool jumped);
  void pose_hand(Side side, const TrackedHand& tracked, bool holds, WantedPose& wanted);

  Skeleton skeleton_;
  Transform head_;
  std::optional<float> tallest_m_;
  Posture posture_;
  Spring<Vec3> place_;
  Travel travel_;
  Gait gait_;
  std::array<Hand, 2> hands_;
};

}  // namespace umwelt
