#pragma once
#include "actors/motion/arm.hpp"
#include "actors/motion/gait/gait.hpp"
#include "body/wanted_pose.hpp"
#include "core/input.hpp"
#include "sim/user/body_size.hpp"
#include "sim/user/kept_spots.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// The user's whole body, for others to see and hear. What is not tracked is estimated.
class UserBody {
 public:
  UserBody(const Skeleton& figure, const Transform& ground);

  WantedPose step(const Input& input, const std::array<HandState, 2>& hands);

 private:
  struct Hand {
    Arm hanging;
    std::optional<TrackedHand> last;  ///< With its place relative to the body's.
    std::optional<Vec3> tracked_at;   ///< In the last tick.
    float lost_s = 0;
    Vec3 lag = Vec3::Zero();
  };
  struct Tread {
    float lowest_y = 1e6f;
    bool lifted = false;
  };

  /// Each is true if that part was put somewhere, and has not moved there.
  bool follow_head(const Input& input);
  bool follow_hand(Side side, const TrackedHand& tracked, bool holds);

  void follow_with_posture(bool jumped);
  void pose_trunk_and_head(const Tracking& tracking, WantedPose& wanted);
  void pose_hand(Side side, WantedPose& wanted);
  bool comes_down(Side side, const Transform& foot);
  void measure_limbs(const Tracking& tracking, const Pose& pose);
  [[nodiscard]] const Skeleton& skeleton() const { return size_.skeleton(); }

  BodySize size_;
  Transform head_;
  bool has_seen_head_ = false;
  KeptSpots spots_;
  Posture posture_;
  Spring<Vec3> place_;
  Travel travel_;
  Gait gait_;
  std::array<Hand, 2> hands_;
  std::array<Tread, 2> treads_;
};

}  // namespace umwelt
