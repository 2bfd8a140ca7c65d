#pragma once
#include <vector>

#include "body/clip/parts.hpp"
#include "body/skeleton.hpp"
#include "body/wanted_pose.hpp"

namespace umwelt {

/// Takes one part of the body from how it was moving to whatever moves it now. The old motion runs
/// on and dies away, so it is enough to know the last two poses. Feet step to their new places.
class Crossfade {
 public:
  explicit Crossfade(Part part) : part_(part) {}

  void begin(const WantedPose& before, const WantedPose& last, float duration_s);
  [[nodiscard]] bool is_over() const { return elapsed_s_ >= duration_s_; }

  /// One tick. Hangs the part on `wanted` with the angles that it has in `goal`, or on the way to
  /// them.
  void step(const Skeleton& skeleton, const WantedPose& goal, WantedPose& wanted);

 private:
  struct Turning {
    Quat turn;
    Vec3 spin_rad;  ///< In a tick.
    Quat gap = Quat::Identity();
  };
  struct Step {
    Transform from;
    float start_s = 0;
    float end_s = 0;
    float height_m = 0;
  };

  static Quat turn_toward(Turning& turning, const Quat& goal, float share);
  void plan_steps(const Pose& goal);
  void step_feet(const Skeleton& skeleton, const Pose& goal, Pose& pose) const;

  Part part_;
  float elapsed_s_ = 0;
  float duration_s_ = 0;
  std::vector<Turning> joints_;  ///< As `joints_of(part_)`.
  Vec3 hips_ = Vec3::Zero();     ///< In the ground's frame.
  std::array<HandShape, 2> hands_{};
  std::array<Step, 2> steps_;
};

}  // namespace umwelt
