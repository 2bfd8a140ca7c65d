#pragma once
#include "body/wanted_pose.hpp"
#include "world/physics.hpp"

namespace umwelt {

/// What a body does to loose things, apart from its hands: trunk and head stop what flies at them,
/// and legs send on a ball that lies in their way.
class BodyFlesh {
 public:
  explicit BodyFlesh(const Skeleton& skeleton);

  /// Before physics, for a body that goes from one pose to the other in this tick.
  void present(const Pose& from, const WantedPose& wanted, const Snapshot& world, Physics& physics);

 private:
  struct Region {
    std::vector<BodyPart> parts;
    Flesh flesh;
  };

  static void present(Region& region, const Pose& from, const Pose& to, Physics& physics);

  Region trunk_;
  Region legs_;
};

}  // namespace umwelt
