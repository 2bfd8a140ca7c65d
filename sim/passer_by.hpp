#pragma once
#include "sim/scene/scene.hpp"
#include "sim/user/user_body.hpp"

namespace umwelt {

/// The body of someone of whom only a path is known. It is estimated from the head, as a user's is.
class PasserBy {
 public:
  PasserBy(const PasserBySetup& setup, const Skeleton& skeleton);

  WantedPose step(Tick tick);

 private:
  /// They stand at the path's first point until its time, and at the last ever after.
  [[nodiscard]] Vec3 place_at(double time_s) const;

  std::vector<PasserBySetup::Waypoint> path_;
  float yaw_rad_;
  Vec3 eyes_;  ///< From the point under them.
  UserBody body_;
};

}  // namespace umwelt
